#include "learn/theme.h"

#include "base/i18n.h"
#include "base/wording.h"

static const struct
{
  const char *nick;
  const char *title;
  int rank; /* from the simplest */
} themes[] = {
  [MINADO_THEME_ONE_NUMBER] = { "one-number", N_ ("One Number"), 0 },
  [MINADO_THEME_1_1] = { "1-1", N_ ("Pattern 1-1"), 1 },
  [MINADO_THEME_1_2] = { "1-2", N_ ("Pattern 1-2"), 2 },
  [MINADO_THEME_1_2_1] = { "1-2-1", N_ ("Pattern 1-2-1"), 3 },
  [MINADO_THEME_1_2_2_1] = { "1-2-2-1", N_ ("Pattern 1-2-2-1"), 4 },
  [MINADO_THEME_TWO_NUMBERS] = { "two-numbers", N_ ("Two Numbers"), 5 },
  [MINADO_THEME_GROUP] = { "group", N_ ("Several Numbers"), 6 },
  [MINADO_THEME_TOTAL] = { "total", N_ ("Counting the Mines"), 7 },
  [MINADO_THEME_BEST_GUESS] = { "best-guess", N_ ("The Best Guess"), 8 },
};

const char *
minado_theme_nick (MinadoTheme theme)
{
  return themes[theme].nick;
}

gboolean
minado_theme_parse (const char *text, MinadoTheme *theme, GError **error)
{
  g_autofree char *word = g_strstrip (minado_printable (text));
  g_autoptr (GString) all = g_string_new (NULL);

  for (MinadoTheme each = 0; each < MINADO_N_THEMES; each++)
    {
      if (g_ascii_strcasecmp (word, themes[each].nick) == 0)
        {
          *theme = each;
          return TRUE;
        }
      g_string_append_printf (all, "%s%s", each > 0 ? ", " : "", themes[each].nick);
    }
  g_set_error (error, MINADO_ERROR, MINADO_ERROR_INVALID,
               _ ("There is no theme “%s”; the themes are %s"), word, all->str);
  return FALSE;
}

const char *
minado_theme_title (MinadoTheme theme)
{
  return _ (themes[theme].title);
}

MinadoLogic
minado_theme_logic (MinadoTheme theme)
{
  if (minado_theme_is_pattern (theme))
    return MINADO_LOGIC_TWO_NUMBERS;
  return (MinadoLogic)MIN (theme, MINADO_THEME_TOTAL);
}

static MinadoTheme
theme_of_step (const MinadoStep *step)
{
  for (MinadoTheme each = MINADO_THEME_1_1; minado_theme_is_pattern (each); each++)
    if (g_strcmp0 (step->pattern, themes[each].nick) == 0)
      return each;
  return (MinadoTheme)step->kind;
}

const MinadoStep *
minado_reason_hardest (const MinadoReason *reason)
{
  const MinadoStep *hardest = minado_reason_step (reason, 0);

  for (guint i = 1; i < reason->steps->len; i++)
    if (themes[theme_of_step (minado_reason_step (reason, i))].rank
        >= themes[theme_of_step (hardest)].rank)
      hardest = minado_reason_step (reason, i);
  return hardest;
}

MinadoTheme
minado_theme_of_reason (const MinadoReason *reason)
{
  return theme_of_step (minado_reason_hardest (reason));
}
