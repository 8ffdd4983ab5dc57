/* Drills, one after another. Opening a cell is the answer; flags are only notes. */
#pragma once

#include "app/page/board-page.h"
#include "learn/lessons.h"

#define MINADO_TYPE_DRILL_PAGE (minado_drill_page_get_type ())
G_DECLARE_FINAL_TYPE (MinadoDrillPage, minado_drill_page, MINADO, DRILL_PAGE, MinadoBoardPage)

/* Endless and rated. @theme may be MINADO_ANY_THEME. */
MinadoDrillPage *minado_drill_page_new (MinadoTheme theme);

/* The few easy ones that end a lesson. */
MinadoDrillPage *minado_drill_page_new_for_lesson (const MinadoLesson *lesson);

/* Those of the player's own mistakes that are due. */
MinadoDrillPage *minado_drill_page_new_for_mistakes (void);
