#include "terminal/command.h"

#include "terminal/prompt.h"

#include <string.h>

/* Each word has a space on both sides. */
static const char *const command_words[] = {
  [MINADO_COMMAND_UNKNOWN] = "",
  [MINADO_COMMAND_REVEAL] = " o open reveal abrir revelar ",
  [MINADO_COMMAND_FLAG] = " f flag unflag b bandeira m mark marcar desmarcar ",
  [MINADO_COMMAND_CHORD] = " c chord a acorde ",
  [MINADO_COMMAND_VIEW] = " v view ver ",
  [MINADO_COMMAND_HINT] = " h hint d dica ",
  [MINADO_COMMAND_HELP] = " ? help ajuda ",
  [MINADO_COMMAND_QUIT] = " q quit exit s sair ",
};
static const char row_words[] = " r row l lin linha ";
static const char column_words[] = " col column coluna ";
static const char joining_words[] = " c x e and col column coluna ";

typedef struct
{
  MinadoCommandKind kind; /* unknown until a word names one */
  int numbers[2];
  int n_numbers;
  gboolean column_first;
} Parser;

/* Returns whether the word makes sense where it stands. */
static gboolean
take_word (Parser *parser, const char *start, int length)
{
  g_autofree char *spaced = g_strdup_printf (" %.*s ", length, start);
  g_autofree char *word = g_ascii_strdown (spaced, -1);

  if (strstr (row_words, word) != NULL)
    return parser->n_numbers == (parser->column_first ? 1 : 0);
  if (parser->n_numbers == 1)
    return strstr (joining_words, word) != NULL;
  if (parser->n_numbers == 0 && strstr (column_words, word) != NULL)
    {
      parser->column_first = TRUE;
      return TRUE;
    }
  if (parser->kind != MINADO_COMMAND_UNKNOWN)
    return FALSE;

  for (gsize kind = 0; kind < G_N_ELEMENTS (command_words); kind++)
    if (strstr (command_words[kind], word) != NULL)
      parser->kind = (MinadoCommandKind)kind;
  return parser->kind != MINADO_COMMAND_UNKNOWN;
}

static gboolean
take_tokens (Parser *parser, const char *line)
{
  for (const char *p = line; *p != '\0';)
    {
      const char *start = p;
      /* The hyphen of "1-7" is no minus sign. */
      gboolean joins = *p == '-' && p > line && g_ascii_isdigit (p[-1]);
      int number = 0;

      if (!joins && minado_scan_number (&p, &number))
        {
          if (parser->n_numbers == 2)
            return FALSE;
          parser->numbers[parser->n_numbers++] = number;
        }
      else if (g_str_has_prefix (p, "×"))
        p += strlen ("×");
      else if (strchr (" \t,;:.-/=()[]", *p) != NULL)
        p++;
      else
        {
          for (p++; g_ascii_isalpha (*p);)
            p++;
          if (!take_word (parser, start, (int)(p - start)))
            return FALSE;
        }
    }
  return TRUE;
}

MinadoCommand
minado_command_parse (const char *line)
{
  Parser parser = { 0 };
  MinadoCommand command = { MINADO_COMMAND_UNKNOWN, 0, 0 };

  if (!take_tokens (&parser, line))
    return command;

  MinadoCommandKind kind =
      parser.kind == MINADO_COMMAND_UNKNOWN ? MINADO_COMMAND_REVEAL : parser.kind;
  if (parser.n_numbers == (kind <= MINADO_COMMAND_VIEW ? 2 : 0))
    command = (MinadoCommand){ kind, parser.numbers[parser.column_first ? 1 : 0],
                               parser.numbers[parser.column_first ? 0 : 1] };
  return command;
}
