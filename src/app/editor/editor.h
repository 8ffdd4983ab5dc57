/* The mode of the Analyse place where puzzles are written. It asks before unsaved work is lost. */
#pragma once

#include "app/page/board-page.h"
#include "model/puzzle-document.h"

#define MINADO_TYPE_PUZZLE_EDITOR (minado_puzzle_editor_get_type ())
G_DECLARE_FINAL_TYPE (MinadoPuzzleEditor, minado_puzzle_editor, MINADO, PUZZLE_EDITOR,
                      MinadoBoardPage)

MinadoPuzzleDocument *minado_puzzle_editor_get_document (MinadoPuzzleEditor *self);

/* What the file choosers lead to. A failure is shown in a dialog, and changes nothing. */
void minado_puzzle_editor_open (MinadoPuzzleEditor *self, GFile *file);
void minado_puzzle_editor_save (MinadoPuzzleEditor *self, GFile *file);
void minado_puzzle_editor_export (MinadoPuzzleEditor *self, GFile *file);
