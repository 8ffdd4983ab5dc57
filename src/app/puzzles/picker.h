/* The window that offers the game's puzzles, and shows which are solved.
 *
 * Signals:
 *   "play-puzzle" (const MinadoSetup *puzzle, const char *title, const char *id)
 *       the id is NULL for a random puzzle
 *   "edit-puzzle" () */
#pragma once

#include <adwaita.h>

#define MINADO_TYPE_PUZZLE_PICKER (minado_puzzle_picker_get_type ())
G_DECLARE_FINAL_TYPE (MinadoPuzzlePicker, minado_puzzle_picker, MINADO, PUZZLE_PICKER, AdwWindow)

GtkWindow *minado_puzzle_picker_new (void);

/* Reads again which puzzles are solved. */
void minado_puzzle_picker_refresh (MinadoPuzzlePicker *self);

/* Emits "play-puzzle" for the next unsolved puzzle after the one with @id; or for a random one, if
 * @id is NULL or all are solved. */
void minado_puzzle_picker_play_next (MinadoPuzzlePicker *self, const char *id);
