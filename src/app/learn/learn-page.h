/* The Learn place: the lesson, and the game's puzzles with those that are solved. */
#pragma once

#include "app/page/page.h"

#define MINADO_TYPE_LEARN_PAGE (minado_learn_page_get_type ())
G_DECLARE_FINAL_TYPE (MinadoLearnPage, minado_learn_page, MINADO, LEARN_PAGE, MinadoPage)
