/* Runs a lesson: a small board, and a sentence at a time. A click that was not asked for changes
 * nothing. The last step marks the lesson as finished, and leads to its drills. */
#pragma once

#include "app/page/board-page.h"
#include "learn/lessons.h"

#define MINADO_TYPE_LESSON_PAGE (minado_lesson_page_get_type ())
G_DECLARE_FINAL_TYPE (MinadoLessonPage, minado_lesson_page, MINADO, LESSON_PAGE, MinadoBoardPage)

MinadoLessonPage *minado_lesson_page_new (const MinadoLesson *lesson);
