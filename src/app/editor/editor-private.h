#pragma once

#include "app/analyze/draft-tools.h"
#include "app/board/board-view.h"
#include "app/editor/editor.h"
#include "app/editor/walkthrough.h"
#include "players/generate/check.h"
#include "players/generate/puzzle.h"

typedef void (*MinadoEditorFunc) (MinadoPuzzleEditor *self);

struct _MinadoPuzzleEditor
{
  MinadoBoardPage parent_instance;

  GtkLabel *name;
  MinadoBoardView *view;
  GtkWidget *toolbar;
  GtkToggleButton *clue_brush;
  MinadoDraftTools *tools;
  GtkWidget *scale;
  GtkAdjustment *slide;

  MinadoDraft *draft;
  MinadoCheck *check;    /* of the draft, or for a moment of its last state; NULL if resized */
  GFile *file;           /* where Save writes, or NULL */
  MinadoEditorFunc then; /* what waits for the draft to be saved, or NULL */
  MinadoDemand demand;   /* of the check */
  MinadoWalkthrough *walkthrough; /* NULL unless it is on show */
  AdwToast *toast;                /* the last one shown, or NULL */
  GCancellable *judging;
  GCancellable *reworking; /* a tool, an open or a paste, whose result will replace the draft */
  guint slow_verdict_source;
};

typedef struct
{
  const char *name;
  GtkWidgetActionActivateFunc activate;
  guint key;
  GdkModifierType modifiers;
} MinadoEditorAction;

void minado_editor_action_install (const MinadoEditorAction *self, GtkWidgetClass *widget_class);

/* Call it after any change to the draft. */
void minado_puzzle_editor_changed (MinadoPuzzleEditor *self);
void minado_puzzle_editor_update_title (MinadoPuzzleEditor *self);
void minado_puzzle_editor_toast (MinadoPuzzleEditor *self, const char *text);

/* editor-files.c */
void minado_puzzle_editor_install_file_actions (GtkWidgetClass *widget_class);
char *minado_puzzle_editor_dup_name (MinadoPuzzleEditor *self);
gboolean minado_puzzle_editor_close_request (MinadoPage *page);

/* editor-verdict.c */
void minado_puzzle_editor_install_tool_actions (GtkWidgetClass *widget_class);
void minado_puzzle_editor_judge (MinadoPuzzleEditor *self);
void minado_puzzle_editor_compose_verdict (MinadoPuzzleEditor *self, MinadoMessage *message);
