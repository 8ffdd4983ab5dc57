/* The window's view of the player's progress. A worker thread stores each change, in order, and
 * reads the progress again. What fails is told in a toast.
 *
 * Signal: "changed", after each reading. */
#pragma once

#include "store/learning.h"

#include <gtk/gtk.h>

#define MINADO_TYPE_PROGRESS (minado_progress_get_type ())
G_DECLARE_FINAL_TYPE (MinadoProgress, minado_progress, MINADO, PROGRESS, GObject)

/* That of a widget's window, made when first asked for. The window's closing waits for it. */
MinadoProgress *minado_progress_of (gpointer widget);

/* NULL until it has first been read. Valid until the next "changed". */
const MinadoLearning *minado_progress_get_progress (MinadoProgress *self);

/* Whether a change or a reading is still to come. */
gboolean minado_progress_is_busy (MinadoProgress *self);

void minado_progress_read (MinadoProgress *self);
void minado_progress_add_drill (MinadoProgress *self, const MinadoMatch *drill);
void minado_progress_add_daily (MinadoProgress *self, const MinadoDailyTry *attempt);
void minado_progress_answer_mistake (MinadoProgress *self, gint64 id, gboolean is_right);
/* @id is static. */
void minado_progress_add_lesson (MinadoProgress *self, const char *id);
void minado_progress_reset (MinadoProgress *self);
