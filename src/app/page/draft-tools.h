/* The editing that the analysis board and the puzzle editor share: strokes on the board, the size,
 * undo, redo and clearing. Its actions are draft.undo, draft.redo, draft.resize and draft.clear. */
#pragma once

#include "app/page/board-page.h"
#include "model/draft.h"

#define MINADO_TYPE_DRAFT_TOOLS (minado_draft_tools_get_type ())
G_DECLARE_FINAL_TYPE (MinadoDraftTools, minado_draft_tools, MINADO, DRAFT_TOOLS, GtkBox)

void minado_draft_tools_bind_keys (GtkWidgetClass *page_class);

/* Gives @page the actions, and carries on the strokes that it begins. @changed is called with
 * @page after each change to the draft. */
void minado_draft_tools_attach (MinadoDraftTools *self, MinadoBoardPage *page, GCallback changed);

/* Call it after any change to @draft, which is borrowed. */
void minado_draft_tools_update (MinadoDraftTools *self, MinadoDraft *draft);
