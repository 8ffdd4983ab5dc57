/* What the analysis board's card says. */
#include "app/analyze/analyze-private.h"
#include "base/i18n.h"
#include "base/wording.h"
#include "coach/mention.h"
#include "core/phrases.h"

int
minado_usual_total (const MinadoShape *shape)
{
  /* Minado's levels, Windows' 9×9 and Google's three. Phones turn a board on its side. */
  static const MinadoShape usual[] = { { 8, 8, 10 },  { 16, 16, 40 }, { 16, 30, 99 }, { 9, 9, 10 },
                                       { 8, 10, 10 }, { 14, 18, 40 }, { 20, 24, 99 } };

  for (gsize i = 0; i < G_N_ELEMENTS (usual); i++)
    if (MIN (shape->rows, shape->cols) == usual[i].rows
        && MAX (shape->rows, shape->cols) == usual[i].cols)
      return usual[i].mines;
  return MINADO_MINES_UNKNOWN;
}

static void G_GNUC_PRINTF (2, 3) say (GString *text, const char *format, ...)
{
  va_list arguments;

  g_string_append (text, text->len > 0 ? " " : "");
  va_start (arguments, format);
  g_string_append_vprintf (text, format, arguments);
  va_end (arguments);
}

static void
say_chance (GString *text, const MinadoLiveAnalysis *findings)
{
  g_autofree char *percent = findings->chance.kind == MINADO_CHANCE_EXACT
                                 ? minado_format_percent (findings->chance.value, 1)
                                 : minado_format_estimate (findings->chance.value, 1);

  if (!findings->has_chances || !minado_shape_has_total (&findings->analysis->position->shape))
    return;
  if (findings->chance.kind == MINADO_CHANCE_UNKNOWN)
    say (text, "%s", _ ("The chance of winning cannot be estimated for this position."));
  else
    say (text, _ ("The chance of winning is %s."), percent);
}

static void
say_how_sure (GString *text, MinadoMessage *message, const MinadoAnalysis *analysis)
{
  static const MinadoCardButton offer[] = {
    { N_ ("Use That Total"), "analyze.usual-total", MINADO_BUTTON_PLAIN, NULL },
    { 0 },
  };
  int usual = minado_usual_total (&analysis->position->shape);

  if (minado_shape_has_total (&analysis->position->shape))
    {
      if (!analysis->exact)
        say (text, "%s", _ ("These odds are an estimate: the position is past the work limit."));
      return;
    }
  say (text, "%s", _ ("Without the mine total, the odds are estimates."));
  if (usual != MINADO_MINES_UNKNOWN)
    {
      say (text,
           minado_ngettext ("This size usually has %d mine.", "This size usually has %d mines.",
                            usual),
           usual);
      message->buttons = offer;
    }
}

static void
compose_guess (MinadoMessage *message, const MinadoLiveAnalysis *findings, GString *text)
{
  message->tone = MINADO_TONE_WARNING;
  message->heading = g_strdup (_ ("No cell is certainly safe"));
  if (!findings->has_chances || findings->best.cell == MINADO_NO_CELL)
    {
      say (text, "%s", _ ("Comparing the guesses…"));
      message->spoken = g_strdup ("");
      return;
    }

  const MinadoChoice *guess = &findings->best;
  const MinadoShape *shape = &findings->analysis->position->shape;
  g_autofree char *risk = minado_format_percent (guess->risk, 1);
  g_autofree char *place = minado_phrase_place (shape, guess->cell);
  g_autofree char *which = minado_mention (
      place, findings->guesses.count > 1 ? _ ("at the largest star") : _ ("at the star"));

  /* Translators: "at row 3, column 5" or "at the star", then a chance of a mine. */
  say (text, _ ("The best guess, %s, risks %s."), which, risk);
  say_chance (text, findings);
  if (findings->guesses.count > 1)
    say (text, "%s", _ ("Choose another star to see its own."));
}

static void
compose_summary (MinadoMessage *message, const MinadoLiveAnalysis *findings, GString *text)
{
  const MinadoAnalysis *analysis = findings->analysis;
  int counts[MINADO_CERTAINTY_MINE + 1] = { 0 }, n_wrong = 0;

  for (int cell = 0; cell < minado_shape_cells (&analysis->position->shape); cell++)
    {
      counts[analysis->certainty[cell]]++;
      n_wrong += analysis->certainty[cell] == MINADO_CERTAINTY_SAFE
                 && minado_position_is_flagged (analysis->position, cell);
    }

  int n_safe = counts[MINADO_CERTAINTY_SAFE], n_mines = counts[MINADO_CERTAINTY_MINE];
  if (n_wrong > 0)
    say (text, minado_ngettext ("%d flag is wrong.", "%d flags are wrong.", n_wrong), n_wrong);
  if (analysis->must_guess)
    compose_guess (message, findings, text);
  else
    {
      message->tone = MINADO_TONE_SUCCESS;
      message->heading =
          n_safe > 0
              ? g_strdup_printf (minado_ngettext ("%d safe cell", "%d safe cells", n_safe), n_safe)
              : g_strdup (_ ("Only mines are left"));
      if (n_mines > 0)
        say (text, minado_ngettext ("%d mine is certain.", "%d mines are certain.", n_mines),
             n_mines);
      say (text, "%s", _ ("Choose any covered cell to see why."));
      /* The chance comes later, and is not worth hearing all this again for. */
      message->spoken = g_strdup (text->str);
      say_chance (text, findings);
    }
  say_how_sure (text, message, analysis);
}

/* Offers the numbers that the certain cells around it leave possible. */
static void
offer_numbers (MinadoAnalyzePage *self, MinadoMessage *message)
{
  const MinadoAnalysis *analysis = self->findings.analysis;
  int around[8], fewest = 0, most = 0, number = 0;

  for (int i =
           minado_shape_neighbours (&analysis->position->shape, self->findings.subject, around) - 1;
       i >= 0; i--)
    {
      fewest += analysis->certainty[around[i]] == MINADO_CERTAINTY_MINE;
      most += analysis->probability[around[i]] > 0;
    }
  for (GtkWidget *button = gtk_widget_get_first_child (self->what_if); button != NULL;
       button = gtk_widget_get_next_sibling (button), number++)
    gtk_widget_set_visible (button, number >= fewest && number <= most);
  message->extra = self->what_if;
}

static void
compose_cell (MinadoAnalyzePage *self, MinadoMessage *message, GString *text)
{
  const MinadoLiveAnalysis *findings = &self->findings;
  MinadoCertainty certainty = findings->analysis->certainty[findings->subject];
  double odds = findings->analysis->probability[findings->subject];
  g_autofree char *risk = findings->analysis->exact ? minado_format_percent (odds, 1)
                                                    : minado_format_estimate (odds, 1);

  if (certainty == MINADO_CERTAINTY_MINE)
    {
      message->heading = g_strdup (_ ("This cell is a mine"));
      say (text, "%s", _ ("Every layout that fits has a mine here."));
      return;
    }
  if (certainty == MINADO_CERTAINTY_SAFE)
    message->heading = g_strdup (_ ("This cell is safe"));
  else
    message->heading = g_strdup_printf (
        findings->analysis->exact ? _ ("%s chance of a mine") : _ ("Chance of a mine: %s"), risk);
  say_chance (text, findings);
  say (text, "%s", _ ("What if it showed a number?"));
  offer_numbers (self, message);
}

static void
set_text (MinadoMessage *message, const char *mentions)
{
  message->text = minado_mentions_show (mentions, NULL);
  if (message->spoken == NULL)
    message->spoken = minado_mentions_speak (mentions);
}

static void
compose_findings (MinadoAnalyzePage *self, MinadoMessage *message)
{
  const MinadoLiveAnalysis *findings = &self->findings;
  gboolean has_subject = findings->subject != MINADO_NO_CELL;

  message->n_slides = 1 + (findings->reason != NULL ? findings->reason->steps->len : 0);
  message->slide = MIN (self->slide, message->n_slides - 1);
  message->close_action = has_subject || message->slide > 0 ? "analyze.summary" : NULL;
  if (message->slide > 0)
    {
      message->reason = findings->reason;
      message->step = message->slide - 1;
      message->position = findings->analysis->position;
      return;
    }

  g_autoptr (GString) text = g_string_new (NULL);
  if (has_subject)
    compose_cell (self, message, text);
  else
    compose_summary (message, findings, text);
  set_text (message, text->str);
}

void
minado_analyze_page_compose (MinadoBoardPage *page, MinadoMessage *message)
{
  static const MinadoCardButton when_empty[] = {
    { N_ ("Open…"), "app.open", MINADO_BUTTON_PLAIN, NULL },
    { N_ ("Paste"), "app.paste", MINADO_BUTTON_SUGGESTED, NULL },
    { 0 },
  };
  static const MinadoCardButton in_doubt[] = {
    { N_ ("It Is Right"), "analyze.accept", MINADO_BUTTON_PLAIN, NULL },
    { 0 },
  };
  static const MinadoCardButton in_conflict[] = {
    { N_ ("Undo"), "draft.undo", MINADO_BUTTON_PLAIN, NULL },
    { 0 },
  };
  MinadoAnalyzePage *self = MINADO_ANALYZE_PAGE (page);
  g_autofree char *doubt =
      self->screenshot != NULL ? minado_screenshot_describe_doubt (self->screenshot) : NULL;

  message->tone = MINADO_TONE_PLAIN;
  if (self->findings.conflict != NULL)
    {
      *message = (MinadoMessage){ .tone = MINADO_TONE_FAILURE,
                                  .heading = g_strdup (_ ("Impossible position")),
                                  .buttons = in_conflict };
      set_text (message, self->findings.conflict);
    }
  else if (doubt != NULL)
    *message = (MinadoMessage){
      .tone = MINADO_TONE_WARNING,
      .heading = g_strdup (_ ("Check the reading")),
      .text = g_strdup_printf (self->screenshot->is_cut
                                   ? _ ("%s. Compare it with the picture.")
                                   : _ ("%s. Draw over one to correct all that look like it."),
                               doubt),
      .buttons = in_doubt,
    };
  else if (minado_position_count_revealed (minado_analyze_page_get_position (self)) == 0)
    {
      message->heading = g_strdup (_ ("Analyse any position"));
      message->text = g_strdup (_ ("Paste a screenshot of any Minesweeper, or a few typed rows. Or "
                                   "draw: choose a cell above the board, or type a number."));
      message->buttons = when_empty;
    }
  else if (self->findings.analysis == NULL)
    message->heading = g_strdup (_ ("Thinking…"));
  else
    compose_findings (self, message);
}
