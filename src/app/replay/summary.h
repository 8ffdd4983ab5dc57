/* The side panel of a replay: how its moves were judged, and the game's measures. It works these
 * out on other threads, and emits "reviewed" when the review is ready. */
#pragma once

#include "play/review/review.h"

#include <adwaita.h>

#define MINADO_TYPE_SUMMARY (minado_summary_get_type ())
G_DECLARE_FINAL_TYPE (MinadoSummary, minado_summary, MINADO, SUMMARY, GtkBox)

/* Once. Copies the record. A click on a listed move activates replay.seek with its index. */
void minado_summary_start (MinadoSummary *self, const MinadoRecord *record);
void minado_summary_stop (MinadoSummary *self);

/* NULL until it is ready. */
const MinadoReview *minado_summary_get_review (MinadoSummary *self);
