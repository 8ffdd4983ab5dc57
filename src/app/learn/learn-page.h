/* The Learn place: one thing to do next, then today's boards, the practice and the puzzles. */
#pragma once

#include "app/page/page.h"

#define MINADO_TYPE_LEARN_PAGE (minado_learn_page_get_type ())
G_DECLARE_FINAL_TYPE (MinadoLearnPage, minado_learn_page, MINADO, LEARN_PAGE, MinadoPage)

/* Puts the focus on the first puzzle that is not solved. */
void minado_learn_page_show_puzzles (MinadoLearnPage *self);
