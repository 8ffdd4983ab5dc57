/* The window in which puzzles are written. It emits "play-puzzle" (const MinadoSetup *puzzle,
 * const char *title, const char *id), with a NULL id, and asks before closing on unsaved work. */
#pragma once

#include "core/setup.h"

#include <adwaita.h>

#define MINADO_TYPE_PUZZLE_EDITOR (minado_puzzle_editor_get_type ())
G_DECLARE_FINAL_TYPE (MinadoPuzzleEditor, minado_puzzle_editor, MINADO, PUZZLE_EDITOR, AdwWindow)

/* Starts from a copy of @puzzle, which must have a layout; or, with NULL, from an empty board. */
GtkWindow *minado_puzzle_editor_new (const MinadoSetup *puzzle);

/* What the file choosers lead to. A failure is shown in a dialog, and changes nothing. */
void minado_puzzle_editor_open (MinadoPuzzleEditor *self, GFile *file);
gboolean minado_puzzle_editor_save (MinadoPuzzleEditor *self, GFile *file);
void minado_puzzle_editor_export (MinadoPuzzleEditor *self, GFile *file);

/* Valid until the next change. */
const MinadoSetup *minado_puzzle_editor_get_puzzle (MinadoPuzzleEditor *self);
