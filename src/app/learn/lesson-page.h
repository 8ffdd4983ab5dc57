/* Runs a lesson: a small board, and one sentence and one move at a time. Any other click changes
 * nothing.
 *
 * Signal: "finished", when the last move is made. */
#pragma once

#include "app/page/board-page.h"
#include "core/move.h"

/* Rows and columns are from 1. */
typedef struct
{
  const char *heading; /* these two are marked with N_() */
  const char *text;
  struct
  {
    int row, col;
  } number, cell;        /* the number to light, or 0, 0; the move's cell, or 0, 0 only to read */
  MinadoMoveKind move;   /* a reveal, a flag or a chord */
  gboolean hides_answer; /* the cell is marked only after a wrong try */
} MinadoLessonStep;

typedef struct
{
  const char *title;             /* marked with N_() */
  const char *board;             /* as .mine text, with its mines */
  const MinadoLessonStep *steps; /* the last is only read, and has the buttons */
  guint n_steps;
  const MinadoCardButton *buttons; /* Space takes the last */
} MinadoLesson;

#define MINADO_TYPE_LESSON_PAGE (minado_lesson_page_get_type ())
G_DECLARE_FINAL_TYPE (MinadoLessonPage, minado_lesson_page, MINADO, LESSON_PAGE, MinadoBoardPage)

/* @lesson is static. */
MinadoLessonPage *minado_lesson_page_new (const MinadoLesson *lesson);
