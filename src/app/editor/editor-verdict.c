/* The editor's verdict, and the tools that change it. Both work on copies, off the main thread. */
#include "app/editor/editor-private.h"
#include "base/i18n.h"
#include "model/job.h"
#include "players/generate/puzzle.h"

/* A verdict that comes sooner than this replaces the last one without a flicker. */
#define SLOW_VERDICT_MS 150
#define CELLS_PER_RANDOM_MINE 5

typedef struct
{
  MinadoCheck *check;
  MinadoDemand demand;
} Verdict;

static void
free_verdict (gpointer data)
{
  Verdict *verdict = data;

  g_clear_pointer (&verdict->check, minado_check_free);
  g_free (verdict);
}

static gpointer
run_verdict (gpointer puzzle, GCancellable *cancellable, GError **error)
{
  Verdict verdict = { 0 };

  if (!minado_puzzle_demand (puzzle, &verdict.demand, cancellable, error))
    return NULL;
  verdict.check = minado_check_new (puzzle, NULL, NULL);
  return g_memdup2 (&verdict, sizeof verdict);
}

void
minado_puzzle_editor_compose_verdict (MinadoPuzzleEditor *self, MinadoMessage *message)
{
  static const MinadoCardButton buttons[] = {
    { N_ ("Add Clues"), "editor.add-hints", MINADO_BUTTON_PLAIN, NULL },
    { N_ ("Solution"), "editor.step", MINADO_BUTTON_PLAIN, NULL },
    { 0 },
  };
  static const MinadoCardButton when_solved[] = {
    { N_ ("Trim Clues"), "editor.remove-spare-hints", MINADO_BUTTON_PLAIN, NULL },
    { N_ ("Solution"), "editor.step", MINADO_BUTTON_PLAIN, NULL },
    { 0 },
  };
  static const MinadoCardButton when_empty[] = {
    { N_ ("Fill at Random"), "editor.fill", MINADO_BUTTON_PLAIN, NULL },
    { 0 },
  };
  int mines = minado_puzzle_editor_get_puzzle (self)->layout->shape.mines;

  message->tone = MINADO_TONE_PLAIN;
  if (mines == 0)
    {
      message->heading = g_strdup (_ ("Paint some mines"));
      message->text = g_strdup (_ ("Click or drag to paint, and use the right button for the other "
                                   "brush."));
      message->buttons = when_empty;
    }
  else if (self->check == NULL)
    message->heading = g_strdup (_ ("Checking…"));
  else if (self->demand == MINADO_DEMAND_TWO_RULES)
    {
      message->tone = MINADO_TONE_SUCCESS;
      message->heading = g_strdup (_ ("The two rules suffice"));
      message->text = g_strdup (_ ("One clue at a time solves it: flag its sure mines (rule 1), "
                                   "then open the rest (rule 2)."));
      message->buttons = when_solved;
    }
  else
    {
      gboolean needs_logic = self->demand == MINADO_DEMAND_DEEPER_LOGIC;

      mines = self->check->end->shape.mines;
      message->tone = needs_logic ? MINADO_TONE_WARNING : MINADO_TONE_FAILURE;
      message->heading = g_strdup (needs_logic ? _ ("Needs deeper logic") : _ ("Needs a guess"));
      message->text = g_strdup_printf (
          minado_ngettext (
              "One clue at a time, the two rules find %d of %d mine and miss the hatched cells.",
              "One clue at a time, the two rules find %d of %d mines and miss the hatched cells.",
              mines),
          self->check->mines_found, mines);
      message->buttons = buttons;
    }
}

static void
verdict_done (gpointer owner, gpointer result, const GError *error)
{
  MinadoPuzzleEditor *self = owner;
  Verdict *verdict = result;

  g_clear_handle_id (&self->slow_verdict_source, g_source_remove);
  g_return_if_fail (verdict != NULL); /* A draft's clues always agree with its mines. */

  int mines = verdict->check->end->shape.mines;

  self->demand = verdict->demand;
  minado_board_page_refresh (self);
  g_clear_pointer (&self->check, minado_check_free);
  self->check = g_steal_pointer (&verdict->check);
  free_verdict (verdict);
  minado_board_view_refresh (self->view);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "editor.add-hints", !self->check->solved);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "editor.remove-spare-hints",
                                 self->check->solved && mines > 0);
}

static void
slow_verdict_cb (gpointer data)
{
  MinadoPuzzleEditor *self = data;

  self->slow_verdict_source = 0;
  g_clear_pointer (&self->check, minado_check_free);
  minado_board_page_refresh (self);
  minado_board_view_refresh (self->view);
}

static void
start_job (MinadoPuzzleEditor *self, const MinadoJob *job, GCancellable **running)
{
  minado_job_start (job, running, self, minado_setup_copy (minado_puzzle_editor_get_puzzle (self)));
}

void
minado_puzzle_editor_judge (MinadoPuzzleEditor *self)
{
  static const MinadoJob job = { run_verdict, (GDestroyNotify)minado_setup_free, free_verdict,
                                 verdict_done };

  start_job (self, &job, &self->judging);
  if (self->slow_verdict_source == 0)
    self->slow_verdict_source = g_timeout_add_once (SLOW_VERDICT_MS, slow_verdict_cb, self);
}

static gpointer
run_add_clues (gpointer puzzle, GCancellable *cancellable, GError **error)
{
  return minado_puzzle_add_clues (puzzle, cancellable, error);
}

static gpointer
run_remove_spare_clues (gpointer puzzle, GCancellable *cancellable, GError **error)
{
  return minado_puzzle_remove_spare_clues (puzzle, cancellable, error);
}

static gpointer
run_fill (gpointer puzzle, GCancellable *cancellable, GError **error)
{
  MinadoShape shape = ((MinadoSetup *)puzzle)->layout->shape;
  MinadoRandom random = minado_random_new (minado_random_fresh_seed ());

  shape.mines = MAX (1, minado_shape_cells (&shape) / CELLS_PER_RANDOM_MINE);
  return minado_shape_check (&shape, error)
             ? minado_puzzle_generate (&shape, &random, cancellable, error)
             : NULL;
}

static void
rework_done (gpointer owner, gpointer result, const GError *error)
{
  g_autoptr (MinadoSetup) puzzle = result;

  if (puzzle == NULL)
    {
      minado_puzzle_editor_toast (owner, error->message);
      return;
    }
  minado_draft_replace (MINADO_PUZZLE_EDITOR (owner)->draft, puzzle);
  minado_puzzle_editor_changed (owner);
}

static void
clues_done (gpointer owner, gpointer result, const GError *error)
{
  int before = minado_position_count_revealed (minado_puzzle_editor_get_puzzle (owner)->position);

  rework_done (owner, result, error);
  if (error != NULL)
    return;

  int added =
      minado_position_count_revealed (minado_puzzle_editor_get_puzzle (owner)->position) - before;
  g_autofree char *news =
      added > 0
          ? g_strdup_printf (minado_ngettext ("%d clue added", "%d clues added", added), added)
          : g_strdup_printf (minado_ngettext ("%d clue removed", "%d clues removed", -added),
                             -added);
  minado_puzzle_editor_toast (owner, added == 0 ? _ ("No clue is spare") : news);
}

static const struct
{
  const char *action;
  guint key;
  MinadoJob job;
} tools[] = {
  { "editor.add-hints",
    GDK_KEY_h,
    { run_add_clues, (GDestroyNotify)minado_setup_free, (GDestroyNotify)minado_setup_free,
      clues_done } },
  { "editor.remove-spare-hints",
    GDK_KEY_k,
    { run_remove_spare_clues, (GDestroyNotify)minado_setup_free, (GDestroyNotify)minado_setup_free,
      clues_done } },
  { "editor.fill",
    GDK_KEY_r,
    { run_fill, (GDestroyNotify)minado_setup_free, (GDestroyNotify)minado_setup_free,
      rework_done } },
};

static void
tool_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  MinadoPuzzleEditor *self = MINADO_PUZZLE_EDITOR (widget);

  for (gsize i = 0; i < G_N_ELEMENTS (tools); i++)
    if (g_str_equal (action, tools[i].action))
      start_job (self, &tools[i].job, &self->reworking);
}

void
minado_puzzle_editor_install_tool_actions (GtkWidgetClass *widget_class)
{
  for (gsize i = 0; i < G_N_ELEMENTS (tools); i++)
    minado_editor_action_install (
        &(MinadoEditorAction){ tools[i].action, tool_cb, tools[i].key, GDK_CONTROL_MASK },
        widget_class);
}
