#include "typed/symbols.h"

#include "formats/text-reader.h"

#define NO MINADO_NEVER

static const struct
{
  const char *symbols;
  int oddness[MINADO_N_MEANINGS]; /* as covered, empty and flag */
} kinds[] = {
  { "HhUuCc?❓❔", { 0, NO, NO } },
  { "#+", { 0, 2, 2 } },
  { "FfPp!⚑⚐🚩🏴🏳🏁⛳📍▶►❗", { NO, NO, 0 } },
  { "*Mm@I💣💥✱✸✹✴¤☼", { 2, NO, 0 } },
  { "Xx9❌✖✗✘", { 0, NO, 0 } },
  { "BbOo", { 0, 0, 0 } },
  { "EeVv", { 2, 0, NO } },
  { " ._-~=/%&$", { 0, 0, NO } },
  { "^>", { 1, NO, 0 } },
};

/* Squares, dots and any other picture. */
static const int pictogram[MINADO_N_MEANINGS] = { 0, 0, 1 };

const int *
minado_symbol_oddness (gunichar symbol)
{
  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (g_utf8_strchr (kinds[i].symbols, -1, symbol))
      return kinds[i].oddness;
  return symbol >= 0x80 && !g_unichar_isalnum (symbol) && !g_unichar_iscntrl (symbol) ? pictogram
                                                                                      : NULL;
}

/* Applied in order. */
static const struct
{
  const char *pattern;
  const char *replacement;
} spellings[] = {
  { "[\\x{FE0E}\\x{FE0F}\\x{20E3}`]|\\\\(?=[[:punct:]]|$)|<br ?/?>", "" },
  { "^(?: {0,3}> ?)+", "" },
  { "[│┃║┆┊¦]", "|" },
  { "[\\x{2500}-\\x{257F}]", "--+" },
  { "(?<![^ |])\\*\\*([^ |*])\\*\\*(?![^ |])", "\\1" },
  { "^\\w[\\w .=:(]*(?=\\[ *\\[)", "" },
  { "(?<=[[, ])10(?=[, \\]])(?=[^[]*\\][]),; ]*$)", "H" },
  { "(?<=[[, ])11(?=[, \\]])(?=[^[]*\\][]),; ]*$)", "F" },
  { "\\[ ?\\]", "□" },
  { "\\] ?\\[", "|" },
  { "^[-*•] +(?=[^ |,;]{3,} *$)", "" },
  { ":zero:", "0" },
  { ":one:", "1" },
  { ":two:", "2" },
  { ":three:", "3" },
  { ":four:", "4" },
  { ":five:", "5" },
  { ":six:", "6" },
  { ":seven:", "7" },
  { ":eight:", "8" },
  { ":\\w*flag\\w*:|\\b(?:flag(?:ged)?|bandeira)\\b", "F" },
  { ":(?:bomb|boom):|\\b(?:min[ea]|bomba?)\\b", "*" },
  { ":\\w*question:|\\b(?:covered|hidden|unknown|cobert[ao]|None|null)\\b", "?" },
  { "\\b(?:empty|blank|vazi[ao])\\b", "0" },
  { ":white_\\w+:", "⬜" },
  { ":black_\\w+:", "⬛" },
  { ":\\w+_square:", "🟦" },
  { "(?<![^\\s,;|[])-1(?![^\\s,;|\\]])", "x" },
};

static gpointer
compile_spellings (gpointer regexes)
{
  for (gsize i = 0; i < G_N_ELEMENTS (spellings); i++)
    ((GRegex **)regexes)[i] = g_regex_new (spellings[i].pattern, G_REGEX_CASELESS, 0, NULL);
  return regexes;
}

char *
minado_symbols_normalize (const char *line)
{
  static GRegex *regexes[G_N_ELEMENTS (spellings)];
  static GOnce once = G_ONCE_INIT;
  char *text = minado_text_simplify (line);

  g_once (&once, compile_spellings, regexes);
  for (gsize i = 0; text && i < G_N_ELEMENTS (spellings); i++)
    {
      g_autofree char *before = text;

      text = g_regex_replace (regexes[i], before, -1, 0, spellings[i].replacement, 0, NULL);
    }
  return text ? text : g_strdup ("");
}

GStrv
minado_symbols_normalize_lines (const char *text)
{
  GStrv lines = g_strsplit (text, "\n", -1);

  for (char **line = lines; *line; line++)
    {
      g_autofree char *typed = *line;

      *line = g_strstrip (minado_symbols_normalize (typed));
    }
  return lines;
}
