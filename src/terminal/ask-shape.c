/* The start of the dialogue: which board to play. */
#include "terminal/dialogue.h"

#include "base/i18n.h"
#include "terminal/command.h"
#include "terminal/prompt.h"

#include <string.h>

/* NULL if the player quits. */
static char *
ask (const char *question)
{
  g_autofree char *answer = minado_prompt (question);

  if (answer == NULL || minado_command_parse (answer).kind == MINADO_COMMAND_QUIT)
    return NULL;
  return g_steal_pointer (&answer);
}

static gboolean
ask_number (const char *name, int max, int *number)
{
  /* Translators: "Rows", "Columns" or "Mines", and the most that there can be. */
  g_autofree char *question = g_strdup_printf (_ ("%s (1 to %d):"), name, max);

  for (;;)
    {
      g_autofree char *answer = ask (question);

      if (answer == NULL)
        return FALSE;
      if (minado_parse_number (answer, number) && *number >= 1 && *number <= max)
        return TRUE;
      g_print (_ ("Type a whole number from 1 to %d.\n"), max);
    }
}

static gboolean
is_playable (const MinadoShape *shape)
{
  g_autoptr (GError) error = NULL;

  if (!minado_shape_check (shape, &error))
    g_print ("%s.\n", error->message);
  return error == NULL;
}

static gboolean
ask_custom (MinadoShape *shape)
{
  shape->mines = 1;
  do
    if (!ask_number (_ ("Rows"), MINADO_MAX_SIDE, &shape->rows)
        || !ask_number (_ ("Columns"), MINADO_MAX_SIDE, &shape->cols))
      return FALSE;
  while (!is_playable (shape));
  return ask_number (_ ("Mines"), minado_shape_cells (shape) - 1, &shape->mines);
}

/* A custom board in one line, such as "9 9 10" or "9x9/10". */
static gboolean
parse_shape (const char *text, MinadoShape *shape)
{
  int *const numbers[] = { &shape->rows, &shape->cols, &shape->mines };

  for (gsize i = 0; i < G_N_ELEMENTS (numbers); i++)
    {
      text += strspn (text, " ,;/xX×");
      if (!minado_scan_number (&text, numbers[i]))
        return FALSE;
    }
  return *text == '\0';
}

static void
print_levels (void)
{
  g_print ("%s\n", _ ("Choose a level:"));
  for (MinadoLevel level = MINADO_LEVEL_FACIL; level <= MINADO_LEVEL_DIFICIL; level++)
    {
      MinadoShape shape = minado_level_shape (level);
      g_autofree char *size =
          g_strdup_printf (minado_ngettext ("%d×%d, %d mine", "%d×%d, %d mines", shape.mines),
                           shape.rows, shape.cols, shape.mines);

      g_print ("  %d  %s: %s\n", (int)level, minado_level_name (level), size);
    }
  g_print ("  4  %s\n", minado_level_name (MINADO_LEVEL_CUSTOM));
}

gboolean
minado_dialogue_ask_shape (MinadoShape *shape)
{
  static const char *const custom_words[] = { "4", "c", "custom", "p", "personalizado", NULL };

  minado_i18n_bind ();
  print_levels ();
  for (;;)
    {
      g_autofree char *answer = ask (_ ("Level:"));
      MinadoLevel level = MINADO_LEVEL_FACIL;

      if (answer == NULL)
        return FALSE;
      if (minado_level_parse (answer, &level))
        {
          *shape = minado_level_shape (level);
          return TRUE;
        }

      g_autofree char *word = g_ascii_strdown (answer, -1);
      if (g_strv_contains (custom_words, word))
        return ask_custom (shape);
      if (!parse_shape (answer, shape))
        g_print ("%s\n", _ ("Type 1, 2, 3 or 4, or q to quit."));
      else if (is_playable (shape))
        return TRUE;
    }
}
