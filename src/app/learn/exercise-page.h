/* Shows a sitting: a lesson, or drills one after another. */
#pragma once

#include "app/page/board-page.h"
#include "model/sitting.h"

#define MINADO_TYPE_EXERCISE_PAGE (minado_exercise_page_get_type ())
G_DECLARE_FINAL_TYPE (MinadoExercisePage, minado_exercise_page, MINADO, EXERCISE_PAGE,
                      MinadoBoardPage)

MinadoPage *minado_exercise_page_new (MinadoModel *model, MinadoSittingPlan plan);
