#include "app/editor/editor-card.h"

#include "base/i18n.h"

static MinadoMessage
say_empty (void)
{
  static const MinadoCardButton buttons[] = {
    { N_ ("Fill at Random"), "editor.fill", MINADO_BUTTON_PLAIN, NULL },
    { 0 },
  };

  return minado_message_new (
      MINADO_TONE_PLAIN, _ ("Paint some mines"),
      _ ("Click or drag to paint, and use the right button for the other brush."), buttons);
}

static MinadoMessage
say_solved (void)
{
  static const MinadoCardButton buttons[] = {
    { N_ ("Trim Clues"), "editor.trim-clues", MINADO_BUTTON_PLAIN, NULL },
    { N_ ("Solution"), "editor.step", MINADO_BUTTON_PLAIN, NULL },
    { 0 },
  };

  return minado_message_new (MINADO_TONE_SUCCESS, _ ("The two rules suffice"),
                             _ ("One clue at a time solves it: flag its sure mines (rule 1), then "
                                "open the rest (rule 2)."),
                             buttons);
}

static MinadoMessage
say_stuck (const MinadoCheck *check, MinadoDemand demand)
{
  static const MinadoCardButton buttons[] = {
    { N_ ("Add Clues"), "editor.add-clues", MINADO_BUTTON_PLAIN, NULL },
    { N_ ("Solution"), "editor.step", MINADO_BUTTON_PLAIN, NULL },
    { 0 },
  };
  int mines = check->end->shape.mines;
  g_autofree char *text = g_strdup_printf (
      minado_ngettext (
          "One clue at a time, the two rules find %d of %d mine and miss the hatched cells.",
          "One clue at a time, the two rules find %d of %d mines and miss the hatched cells.",
          mines),
      check->mines_found, mines);

  if (demand == MINADO_DEMAND_DEEPER_LOGIC)
    return minado_message_new (MINADO_TONE_WARNING, _ ("Needs deeper logic"), text, buttons);
  return minado_message_new (MINADO_TONE_FAILURE, _ ("Needs a guess"), text, buttons);
}

MinadoMessage
minado_say_check (MinadoPuzzleDocument *document)
{
  const MinadoCheck *check = minado_puzzle_document_get_check (document);
  MinadoDemand demand = minado_puzzle_document_get_demand (document);

  if (minado_puzzle_document_get_puzzle (document)->layout->shape.mines == 0)
    return say_empty ();
  if (check == NULL)
    return minado_message_new (MINADO_TONE_PLAIN, _ ("Checking…"), NULL, NULL);
  return demand == MINADO_DEMAND_TWO_RULES ? say_solved () : say_stuck (check, demand);
}
