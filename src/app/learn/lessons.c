#include "app/learn/lessons.h"

#include "core/i18n.h"

static const MinadoLessonStep first_steps[] = {
  { .heading = N_ ("Open a cell"),
    .text =
        N_ ("Two of these cells hide a mine. You win by opening all the others. Click the marked "
            "cell, or press Space."),
    .cell = { 1, 1 },
    .move = MINADO_MOVE_REVEAL },
  { .heading = N_ ("A number counts the mines around it"),
    .text = N_ ("This 1 touches only one covered cell, so that is its mine. Flag it: right-click, "
                "press and hold, or press F."),
    .number = { 2, 2 },
    .cell = { 3, 3 },
    .move = MINADO_MOVE_FLAG },
  { .heading = N_ ("The rest are safe"),
    .text = N_ ("This 1 already touches a flag, so its other covered neighbour cannot be a mine. "
                "Open it."),
    .number = { 2, 3 },
    .cell = { 3, 4 },
    .move = MINADO_MOVE_REVEAL },
  { .heading = N_ ("Your turn"),
    .text = N_ ("This 2 has one flag beside it. Where is its other mine? Flag it."),
    .number = { 2, 4 },
    .cell = { 3, 5 },
    .move = MINADO_MOVE_FLAG,
    .hides_answer = TRUE },
  { .heading = N_ ("A shortcut"),
    .text = N_ ("This 2 has both its flags. Click the number itself, or press Space on it, to open "
                "all around it at once."),
    .number = { 3, 4 },
    .cell = { 3, 4 },
    .move = MINADO_MOVE_CHORD },
  { .heading = N_ ("That is the whole game"),
    .text = N_ ("When you are stuck, Hint shows you where to look, and why.") },
};

static const MinadoCardButton after_first_steps[] = {
  { N_ ("Start Playing"), "win.place::play", MINADO_BUTTON_SUGGESTED, NULL },
  { 0 },
};

const MinadoLesson minado_first_lesson = {
  .title = N_ ("First Steps"),
  .board = "5x4x2\nHHHHH\nHHHHH\nHH?H?\nHHHHH\n",
  .steps = first_steps,
  .n_steps = G_N_ELEMENTS (first_steps),
  .buttons = after_first_steps,
};
