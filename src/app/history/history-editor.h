/* Deletes games and brings them back, on another thread and in the order of the calls. Dropping the
 * last reference waits for what was asked.
 *
 * Signal "done" (MinadoEdit edit, const GError *error), after each. */
#pragma once

#include "store/history.h"

#define MINADO_TYPE_HISTORY_EDITOR (minado_history_editor_get_type ())
G_DECLARE_FINAL_TYPE (MinadoHistoryEditor, minado_history_editor, MINADO, HISTORY_EDITOR, GObject)

typedef enum
{
  MINADO_EDIT_DELETE,
  MINADO_EDIT_UNDO, /* of the last deletion not yet undone, if there is one */
  MINADO_EDIT_CLEAR,
  MINADO_EDIT_CLEAR_IMPORTED,
} MinadoEdit;

/* @entry is for MINADO_EDIT_DELETE alone. */
void minado_history_editor_ask (MinadoHistoryEditor *self, MinadoEdit edit,
                                const MinadoHistoryEntry *entry);
