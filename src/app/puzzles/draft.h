/* The puzzle in the editor, with its history. It knows nothing of windows. */
#pragma once

#include "core/setup.h"

typedef enum
{
  MINADO_BRUSH_MINE,
  MINADO_BRUSH_CLUE,
} MinadoBrush;

typedef struct _MinadoDraft MinadoDraft;

/* Starts from a copy of @puzzle, which must have a layout, less its flags. It counts as saved. */
MinadoDraft *minado_draft_new (const MinadoSetup *puzzle);
void minado_draft_free (MinadoDraft *self);

/* Valid until the next change. */
const MinadoSetup *minado_draft_get_puzzle (const MinadoDraft *self);

/* A stroke is one step of the history. Its first cell decides whether it paints or erases, and the
 * rest of it passes over whatever the other brush has painted. */
void minado_draft_begin_stroke (MinadoDraft *self, MinadoBrush brush, int cell);
void minado_draft_extend_stroke (MinadoDraft *self, int cell);
void minado_draft_end_stroke (MinadoDraft *self);

/* Each is one step of the history, unless it changes nothing. */
void minado_draft_replace (MinadoDraft *self, const MinadoSetup *puzzle);
void minado_draft_resize (MinadoDraft *self, int rows, int cols);

gboolean minado_draft_can_undo (const MinadoDraft *self);
gboolean minado_draft_can_redo (const MinadoDraft *self);
void minado_draft_undo (MinadoDraft *self);
void minado_draft_redo (MinadoDraft *self);

gboolean minado_draft_is_modified (const MinadoDraft *self);
void minado_draft_mark_saved (MinadoDraft *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MinadoDraft, minado_draft_free)
