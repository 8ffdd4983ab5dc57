#include "app/editor/editor-private.h"
#include "app/play/study-page.h"
#include "app/shell/window.h"
#include "app/util/dialogs.h"
#include "app/util/style.h"
#include "base/i18n.h"
#include "core/tabuleiro.h"
#include "model/job.h"

#define FIRST_SIDE 8

G_DEFINE_FINAL_TYPE (MinadoPuzzleEditor, minado_puzzle_editor, MINADO_TYPE_BOARD_PAGE)

const MinadoSetup *
minado_puzzle_editor_get_puzzle (MinadoPuzzleEditor *self)
{
  return minado_draft_get_board (self->draft);
}

static const MinadoShape *
get_shape (MinadoPuzzleEditor *self)
{
  return &minado_puzzle_editor_get_puzzle (self)->layout->shape;
}

static void
toast_dismissed_cb (MinadoPuzzleEditor *self)
{
  g_clear_object (&self->toast);
}

void
minado_puzzle_editor_toast (MinadoPuzzleEditor *self, const char *text)
{
  /* Older news is withdrawn, or it would come back after this. */
  if (self->toast != NULL)
    adw_toast_dismiss (self->toast);
  self->toast = minado_toast_new (text);
  g_signal_connect_object (self->toast, "dismissed", G_CALLBACK (toast_dismissed_cb), self,
                           G_CONNECT_SWAPPED);
  minado_page_add_toast (self, g_object_ref (self->toast));
}

static gboolean
view_fits_draft (MinadoPuzzleEditor *self)
{
  MinadoTabuleiro *shown = minado_board_view_get_board (self->view);

  return shown != NULL && minado_tabuleiro_num_linhas (shown) == get_shape (self)->rows
         && minado_tabuleiro_num_colunas (shown) == get_shape (self)->cols;
}

static void
decorate_cb (int cell, MinadoCellLook *look, gpointer data)
{
  MinadoPuzzleEditor *self = data;
  const MinadoSetup *puzzle = minado_puzzle_editor_get_puzzle (self);

  if (!view_fits_draft (self))
    return;
  if (self->walkthrough != NULL)
    {
      look->shaded = minado_walkthrough_is_stuck_at (self->walkthrough, cell);
      return;
    }
  look->shown = minado_layout_is_mine (puzzle->layout, cell) ? MINADO_CELL_MINE
                                                             : puzzle->position->cells[cell];
  look->shaded = self->check != NULL && !self->check->solved
                 && minado_position_can_open (self->check->end, cell)
                 && minado_position_is_covered (puzzle->position, cell);
}

void
minado_puzzle_editor_update_title (MinadoPuzzleEditor *self)
{
  int n_mines = get_shape (self)->mines;
  int n_clues = minado_position_count_revealed (minado_puzzle_editor_get_puzzle (self)->position);
  g_autofree char *name = minado_puzzle_editor_dup_name (self);
  g_autofree char *marked = minado_draft_is_modified (self->draft)
                                ? g_strdup_printf (_ ("%s (unsaved)"), name)
                                : g_strdup (name);

  g_autofree char *mines =
      g_strdup_printf (minado_ngettext ("%d mine", "%d mines", n_mines), n_mines);
  g_autofree char *clues =
      g_strdup_printf (minado_ngettext ("%d clue", "%d clues", n_clues), n_clues);
  g_autofree char *summary = g_strdup_printf ("%s\n%s, %s", marked, mines, clues);

  gtk_label_set_text (self->name, summary);
}

/* The view is given a covered board of the right size, and the decorator does the rest. */
static void
show_blank_board (MinadoPuzzleEditor *self)
{

  MinadoShape shape = { get_shape (self)->rows, get_shape (self)->cols, 0 };
  g_autoptr (MinadoSetup) blank =
      minado_setup_new (minado_position_new (&shape, MINADO_FIRST_MOVE_SAFE), NULL);
  g_autoptr (MinadoTabuleiro) board = minado_tabuleiro_new_from_setup (blank, MINADO_MINES_FIXED);

  minado_board_view_set_board (self->view, board);
}

static void
slide_changed_cb (MinadoPuzzleEditor *self)
{
  if (self->walkthrough == NULL)
    return;
  minado_board_view_set_board (
      self->view, minado_walkthrough_turn_to (self->walkthrough,
                                              (guint)gtk_adjustment_get_value (self->slide)));
  minado_board_page_refresh (self);
}

static void
minado_puzzle_editor_turn_to (MinadoBoardPage *page, guint slide)
{
  gtk_adjustment_set_value (MINADO_PUZZLE_EDITOR (page)->slide, slide);
}

static void
set_stepping (MinadoPuzzleEditor *self, gboolean stepping)
{
  if (stepping == (self->walkthrough != NULL))
    return;

  g_clear_pointer (&self->walkthrough, minado_walkthrough_free);
  if (stepping)
    {
      minado_draft_end_stroke (self->draft);
      self->walkthrough = minado_walkthrough_new (minado_puzzle_editor_get_puzzle (self));
      gtk_adjustment_configure (self->slide, 0, 0,
                                minado_walkthrough_count_slides (self->walkthrough) - 1, 1, 10, 0);
      slide_changed_cb (self);
    }
  else
    show_blank_board (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->view));
  gtk_widget_set_sensitive (self->toolbar, !stepping);
  minado_board_view_set_mode (self->view, stepping ? MINADO_BOARD_WATCHING : MINADO_BOARD_PAINTING);
  minado_board_page_refresh (self);
}

static void
minado_puzzle_editor_compose (MinadoBoardPage *page, MinadoMessage *message)
{
  MinadoPuzzleEditor *self = MINADO_PUZZLE_EDITOR (page);

  if (self->walkthrough == NULL)
    {
      minado_puzzle_editor_compose_verdict (self, message);
      return;
    }
  minado_walkthrough_compose (self->walkthrough, message);
  message->extra = self->scale;
  message->close_action = "editor.stop-stepping";
  message->default_action = "card.next";
}

void
minado_puzzle_editor_changed (MinadoPuzzleEditor *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  minado_job_cancel (&self->reworking);
  set_stepping (self, FALSE);
  if (!view_fits_draft (self))
    {
      g_clear_pointer (&self->check, minado_check_free);
      show_blank_board (self);
    }
  minado_board_view_refresh (self->view);
  minado_puzzle_editor_update_title (self);
  minado_puzzle_editor_judge (self);
  minado_draft_tools_update (self->tools, self->draft);
  gtk_widget_action_set_enabled (widget, "editor.play", get_shape (self)->mines > 0);
  gtk_widget_action_set_enabled (widget, "editor.step", get_shape (self)->mines > 0);
}

static void
stroke_began_cb (MinadoPuzzleEditor *self, int cell, gboolean secondary)
{
  gboolean paints_clues = gtk_toggle_button_get_active (self->clue_brush) != secondary;

  minado_draft_begin_stroke (self->draft, paints_clues ? MINADO_BRUSH_CLUE : MINADO_BRUSH_MINE,
                             cell);
  minado_puzzle_editor_changed (self);
}

static void
toggle_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MinadoPuzzleEditor *self = MINADO_PUZZLE_EDITOR (widget);
  int cell = minado_board_view_get_cursor (self->view);

  if (self->walkthrough != NULL)
    return;
  minado_board_view_scroll_to (self->view, cell);
  minado_draft_begin_stroke (
      self->draft,
      g_str_equal (action, "editor.toggle-mine") ? MINADO_BRUSH_MINE : MINADO_BRUSH_CLUE, cell);
  minado_draft_end_stroke (self->draft);
  minado_puzzle_editor_changed (self);
}

static void
step_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  set_stepping (MINADO_PUZZLE_EDITOR (widget), g_str_equal (action, "editor.step"));
}

static void
play_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MinadoPuzzleEditor *self = MINADO_PUZZLE_EDITOR (widget);
  g_autofree char *name = minado_puzzle_editor_dup_name (self);

  minado_window_push (minado_window_of (self),
                      minado_study_page_new (minado_puzzle_editor_get_puzzle (self), name, NULL));
}

static void
minado_puzzle_editor_dispose (GObject *object)
{
  MinadoPuzzleEditor *self = MINADO_PUZZLE_EDITOR (object);

  minado_job_cancel (&self->judging);
  minado_job_cancel (&self->reworking);
  g_clear_handle_id (&self->slow_verdict_source, g_source_remove);
  G_OBJECT_CLASS (minado_puzzle_editor_parent_class)->dispose (object);
}

static void
minado_puzzle_editor_finalize (GObject *object)
{
  MinadoPuzzleEditor *self = MINADO_PUZZLE_EDITOR (object);

  g_clear_pointer (&self->draft, minado_draft_free);
  g_clear_pointer (&self->check, minado_check_free);
  g_clear_pointer (&self->walkthrough, minado_walkthrough_free);
  g_clear_object (&self->file);
  g_clear_object (&self->toast);
  G_OBJECT_CLASS (minado_puzzle_editor_parent_class)->finalize (object);
}

void
minado_editor_action_install (const MinadoEditorAction *self, GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, self->name, NULL, self->activate);
  gtk_widget_class_add_binding_action (widget_class, self->key, self->modifiers, self->name, NULL);
}

static void
install_actions (GtkWidgetClass *widget_class)
{
  static const MinadoEditorAction actions[] = {

    { "editor.toggle-hint", toggle_cb, GDK_KEY_h, 0 },
    { "editor.step", step_cb, GDK_KEY_t, GDK_CONTROL_MASK },

    { "editor.play", play_cb, GDK_KEY_F5, 0 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (actions); i++)
    minado_editor_action_install (&actions[i], widget_class);
  gtk_widget_class_install_action (widget_class, "editor.toggle-mine", NULL, toggle_cb);
  minado_draft_tools_bind_keys (widget_class);
  gtk_widget_class_install_action (widget_class, "editor.stop-stepping", NULL, step_cb);
  minado_puzzle_editor_install_file_actions (widget_class);
  minado_puzzle_editor_install_tool_actions (widget_class);
}

static void
minado_puzzle_editor_class_init (MinadoPuzzleEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = minado_puzzle_editor_dispose;
  G_OBJECT_CLASS (klass)->finalize = minado_puzzle_editor_finalize;
  MINADO_PAGE_CLASS (klass)->close_request = minado_puzzle_editor_close_request;
  MINADO_BOARD_PAGE_CLASS (klass)->compose = minado_puzzle_editor_compose;
  MINADO_BOARD_PAGE_CLASS (klass)->turn_to = minado_puzzle_editor_turn_to;

  g_type_ensure (MINADO_TYPE_DRAFT_TOOLS);
  gtk_widget_class_set_template_from_resource (widget_class, MINADO_RESOURCES "editor/editor.ui");
  gtk_widget_class_bind_template_child (widget_class, MinadoPuzzleEditor, name);
  gtk_widget_class_bind_template_child (widget_class, MinadoPuzzleEditor, toolbar);
  gtk_widget_class_bind_template_child (widget_class, MinadoPuzzleEditor, clue_brush);
  gtk_widget_class_bind_template_child (widget_class, MinadoPuzzleEditor, tools);
  gtk_widget_class_bind_template_child (widget_class, MinadoPuzzleEditor, scale);
  gtk_widget_class_bind_template_child (widget_class, MinadoPuzzleEditor, slide);
  gtk_widget_class_bind_template_callback (widget_class, slide_changed_cb);
  install_actions (widget_class);
}

static void
minado_puzzle_editor_init (MinadoPuzzleEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  g_autoptr (MinadoSetup) empty =
      minado_setup_new (NULL, minado_layout_new (FIRST_SIDE, FIRST_SIDE));

  self->draft = minado_draft_new (empty);
  self->view = minado_board_page_get_view (self);
  g_signal_connect_swapped (self->view, "stroke-began", G_CALLBACK (stroke_began_cb), self);
  minado_draft_tools_attach (self->tools, MINADO_BOARD_PAGE (self),
                             G_CALLBACK (minado_puzzle_editor_changed));
  minado_board_view_set_decorator (self->view, decorate_cb, self);
  minado_puzzle_editor_changed (self);
}

void
minado_puzzle_editor_edit (MinadoPuzzleEditor *self, const MinadoSetup *puzzle)
{
  gboolean has_work = minado_draft_is_modified (self->draft);

  /* Or Save would put another puzzle in that file. */
  g_clear_object (&self->file);
  minado_draft_replace (self->draft, puzzle);
  if (!has_work)
    minado_draft_mark_saved (self->draft);
  minado_puzzle_editor_changed (self);
}
