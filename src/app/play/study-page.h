/* A puzzle to solve. Nothing here is timed, and only that a puzzle of the
 * collection was solved is stored.
 *
 * Signal: "next", when the player asks for another puzzle. */
#pragma once

#include "app/play/session-page.h"

#define MINADO_TYPE_STUDY_PAGE (minado_study_page_get_type ())
G_DECLARE_FINAL_TYPE (MinadoStudyPage, minado_study_page, MINADO, STUDY_PAGE, MinadoSessionPage)

/* Copies @setup. @id is that of a puzzle of the collection, or NULL. */
MinadoStudyPage *minado_study_page_new (const MinadoSetup *setup, const char *name, const char *id);
const char *minado_study_page_get_id (MinadoStudyPage *self);

/* Once it is solved, it then offers "Next Puzzle". */
void minado_study_page_offer_next (MinadoStudyPage *self);
