#include "typed/rows.h"

#include "base/i18n.h"
#include "formats/refuse.h"
#include "formats/text-reader.h"
#include "typed/symbols.h"

#include <string.h>

#define HEADER                                                                                     \
  "^\\W*(?:\\pL+\\W+){0,3}(\\d{1,4}) ?x ?(\\d{1,4})(?: ?[x/] "                                     \
  "?(\\d{1,7}))?(?:\\W*$|\\W+\\d*\\W*\\pL{3})"
#define MINES "(?:mines|minas|bombs|bombas)"
#define LEFT "(?:left|remain\\w*|restantes?|restam|faltam)"
#define TOTAL "(\\d{1,7}) ?" MINES "\\b|\\b(?:" MINES "|total)(?: " LEFT ")? ?[:=]? ?(\\d{1,7})\\b"
/* "Mines: 3/10" and "3 of 10 flags" end in the total. So does the "n = 10" of an exercise. */
#define COUNTED "(?:" MINES "|flags|bandeiras|💣|🚩)"
#define OUT_OF "\\d{1,7} ?(?:/|of|de) ?(\\d{1,7})\\b"
#define COUNTER                                                                                    \
  COUNTED "(?: \\pL+)?[ :=]+" OUT_OF "|" OUT_OF " " COUNTED                                        \
          "|^\\W*(?:n|\\w*mines?_?\\w*) ?= ?(\\d{1,7})\\W*$"
#define LEGEND                                                                                     \
  "^[\\s>(]*\\S ?[=:] "                                                                            \
  "?(?:cover|hidden|unknown|empty|blank|flag|min|bomb|cobert|vazi|band)\\w*\\W*$"
/* Rows may share a line, with slashes between them. */
#define ONE_LINE "^(?=.*\\d) *[^\\s/]{3,}(?: ?/ ?[^\\s/]{3,}){2,} *$"
/* So may those of a nested list. */
#define NESTED_LIST "^[^[\\n]*+\\[ *\\[[^]\\n]*+\\] *, *\\[.*$"
#define RULE "^[-=+|:/\\\\ ]*(?:--|==|:-|-:|-\\+-)[-=+|:/\\\\ ]*$"
#define ROW_LABEL                                                                                  \
  "^[\\s|(\\[\"]*(?:row|linha|[rl])? ?(\\d{1,3}|[a-z])\"?(?: ?[:)\\],;\\t]|\\. | *(?=\\|)| )"

typedef enum
{
  LINE_CHATTER,
  LINE_ROW,
  LINE_BLANK,
  LINE_RULE, /* or a code fence, or the labels of the columns */
} LineKind;

typedef struct
{
  char *text;
  LineKind kind;
  gboolean has_column_labels;
  int label;     /* the value of what may be a row's label, or -1 */
  int label_end; /* in bytes */
} Line;

static void
line_clear (gpointer line)
{
  g_free (((Line *)line)->text);
}

static void
row_clear (gpointer row)
{
  g_free (((MinadoRow *)row)->text);
}

/* A match of @pattern that lives no longer than @text, or NULL. */
static GMatchInfo *
match (const char *pattern, const char *text)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_CASELESS, 0, NULL);
  g_autoptr (GMatchInfo) info = NULL;

  return g_regex_match (regex, text, 0, &info) ? g_steal_pointer (&info) : NULL;
}

static gboolean
matches (const char *pattern, const char *text)
{
  return g_regex_match_simple (pattern, text, G_REGEX_CASELESS, 0);
}

/* The number or the letter in a group, where A is 1; -1 if the group is empty. */
static int
group_value (const GMatchInfo *info, int group)
{
  g_autofree char *text = g_match_info_fetch (info, group);

  if (!text || *text == '\0')
    return -1;
  return g_ascii_isdigit (*text) ? (int)g_ascii_strtoll (text, NULL, 10)
                                 : g_ascii_tolower (*text) - 'a' + 1;
}

/* Whether the labels that @pattern finds count up, after at most one that names the corner. No row
 * of a board can: its last number would have too few covered cells around it. */
static gboolean
counts_up (const char *pattern, const char *text)
{
  g_autoptr (GMatchInfo) info = match (pattern, text);
  int count = 0, first = 0, skipped = 0;

  for (; info && g_match_info_matches (info); g_match_info_next (info, NULL))
    {
      int value = group_value (info, 1);

      if (count > 0 && (value == first + count || value == (first + count) % 10))
        count++;
      else if (value == 0 || value == 1)
        {
          skipped += count;
          first = value;
          count = 1;
        }
      else if (count > 0 || ++skipped > 2)
        return FALSE;
    }
  return count >= 3 && skipped <= (matches ("^\\W*\\pL.*\\d", text) ? 2 : 0);
}

static gboolean
are_column_labels (const char *text)
{
  return !matches ("[^\\w\\s|,;\"/\\\\#]", text) && !matches ("\\w.*#", text)
         && (counts_up ("(?:col|c(?=\\d))?(\\d{1,3}|[a-z])", text) || counts_up ("(\\w)", text));
}

static gboolean
has_only_cells (const char *text)
{
  for (; *text != '\0'; text = g_utf8_next_char (text))
    if (!strchr (MINADO_TYPED_SEPARATORS, *text) && !minado_symbol_is_number (*text)
        && !minado_symbol_oddness (g_utf8_get_char (text)))
      return FALSE;
  return TRUE;
}

static gboolean
read_header (MinadoRows *self, const char *text)
{
  g_autoptr (GMatchInfo) info = match (HEADER, text);

  if (!info || self->header.cols > 0 || group_value (info, 1) < 1 || group_value (info, 2) < 1)
    return FALSE;
  self->header =
      (MinadoShape){ group_value (info, 2), group_value (info, 1), group_value (info, 3) };
  self->has_total = self->header.mines >= 0;
  return TRUE;
}

static void
read_stated_mines (MinadoRows *self, const char *text)
{
  g_autoptr (GMatchInfo) info = match (TOTAL, text);

  if (!info || self->stated_mines >= 0 || matches ("flag|marc|found|achei|around|redor", text))
    return;
  self->stated_mines = MAX (group_value (info, 1), group_value (info, 2));
  self->states_mines_left = matches (LEFT, text);
}

static gboolean
read_counter (MinadoRows *self, const char *text)
{
  g_autoptr (GMatchInfo) info = match (COUNTER, text);

  if (!info)
    return FALSE;
  /* A bare `n` may be something else, so any other total comes first. */
  if (self->stated_mines < 0 || group_value (info, 3) < 0)
    {
      self->stated_mines =
          MAX (MAX (group_value (info, 1), group_value (info, 2)), group_value (info, 3));
      self->states_mines_left = group_value (info, 3) >= 0 && matches (LEFT, text);
    }
  return TRUE;
}

static Line
read_line (MinadoRows *self, const char *raw, gboolean follows_rows)
{
  g_autofree char *plain = minado_text_simplify (raw);
  Line line = { minado_symbols_normalize (raw), LINE_CHATTER, FALSE, -1, 0 };
  g_autoptr (GMatchInfo) label = match (ROW_LABEL, line.text);

  if (label)
    {
      line.label = group_value (label, 1);
      g_match_info_fetch_pos (label, 0, NULL, &line.label_end);
    }
  line.has_column_labels = are_column_labels (line.text);

  if (matches ("^[\\s>]*(?:```|~~~(?:\\w+)?$)|^\\s*[][]+\\s*$", plain) || line.has_column_labels
      || (matches (RULE, line.text) && matches ("[+|:/]", line.text) && !strstr (line.text, "++")))
    line.kind = LINE_RULE;
  else if (line.text[strspn (line.text, " ")] == '\0')
    line.kind = LINE_BLANK;
  else if ((follows_rows || !read_header (self, plain)) && !read_counter (self, plain)
           && has_only_cells (line.text + line.label_end) && !matches (LEGEND, plain))
    line.kind = LINE_ROW;
  else
    read_stated_mines (self, plain);
  return line;
}

typedef struct
{
  guint start, end; /* among the lines */
  guint n_rows;
  gsize size;
} Run;

/* The run of rows that starts at @start, through blank lines and rules. */
static Run
run_at (const GArray *lines, guint start)
{
  Run run = { start, start, 0, 0 };

  for (; run.end < lines->len && g_array_index (lines, Line, run.end).kind != LINE_CHATTER;
       run.end++)
    if (g_array_index (lines, Line, run.end).kind == LINE_ROW)
      {
        run.n_rows++;
        run.size += strlen (g_array_index (lines, Line, run.end).text);
      }
  return run;
}

/* Whether every row of a run has a label, and they count up or down. */
static gboolean
has_row_labels (const GArray *lines, const Run *run)
{
  int count = 0, first = 0, last = 0;
  gboolean has_column_labels = FALSE;

  for (const Line *line = &g_array_index (lines, Line, run->start);
       line < &g_array_index (lines, Line, run->end); line++)
    {
      has_column_labels |= line->has_column_labels;
      if (line->kind != LINE_ROW)
        continue;
      if (line->label < 0 || (count > 0 && ABS (line->label - last) != 1))
        return FALSE;
      first = count++ == 0 ? line->label : first;
      last = line->label;
    }
  return count >= 3 - has_column_labels && ABS (last - first) == count - 1
         && (MIN (first, last) <= 1 || MAX (first, last) > 8);
}

/* A row without its label, which may stand at both ends of a frame. */
static char *
unlabel (const Line *line)
{
  const char *rest = line->text + line->label_end;
  g_autoptr (GMatchInfo) info = match ("(?<=\\|) *(\\d{1,3}) *$", rest);
  int end = (int)strlen (rest);

  if (info && group_value (info, 1) == line->label && strchr (rest, '|') == rest
      && matches ("^(?:[^|]*\\|){2}[^|]*$", rest))
    g_match_info_fetch_pos (info, 0, &end, NULL);
  return g_strndup (rest, end);
}

static void
take_rows (MinadoRows *self, const GArray *lines, const Run *run, gint64 first_line)
{
  gboolean is_labelled = has_row_labels (lines, run);
  const Line *model = &g_array_index (lines, Line, run->start);

  while (model->kind != LINE_ROW)
    model++;

  /* Between the two bars of a frame, dashes may be cells. */
  gboolean is_framed = !is_labelled && matches ("^ *\\|[^|]*\\| *$", model->text);

  for (guint i = run->start; i < run->end; i++)
    {
      const Line *line = &g_array_index (lines, Line, i);
      gboolean is_row =
          line->kind == LINE_ROW || (is_framed && matches ("^ *\\|[-=]+\\| *$", line->text));

      /* A Markdown table must have a heading, and a board's is often left blank. */
      if (is_row && self->rows->len == 0 && i + 1 < run->end && line[1].kind == LINE_RULE
          && matches ("^[| ]*$", line->text) && self->header.rows != (int)run->n_rows)
        continue;
      if (is_row || (line->kind == LINE_BLANK && !is_labelled))
        {
          MinadoRow row = { is_labelled ? unlabel (line) : g_strdup (line->text), first_line + i };

          g_array_append_val (self->rows, row);
        }
    }
}

/* What the rows of a board look like. */
typedef struct
{
  int width;
  char symbols[128]; /* the first few, as a string */
} Model;

static Model
model_of (const GArray *lines, const Run *run)
{
  Model model = { 0 };

  for (guint i = run->start; i < run->end; i++)
    {
      const Line *line = &g_array_index (lines, Line, i);
      int width = 0;

      for (const char *p = line->text; line->kind == LINE_ROW && *p != '\0';
           p = g_utf8_next_char (p))
        {
          gsize length = strlen (model.symbols);

          width += !strchr (MINADO_TYPED_SEPARATORS, *p);
          if (!g_utf8_strchr (model.symbols, -1, g_utf8_get_char (p))
              && length + 4 < sizeof model.symbols)
            g_unichar_to_utf8 (g_utf8_get_char (p), model.symbols + length);
        }
      model.width = MAX (model.width, width);
    }
  return model;
}

/* Whether a line is as wide as the rows, or has one symbol more, and is mostly of their symbols. */
static gboolean
resembles_row (const char *text, const Model *model)
{
  int n_digits = 0, n_symbols = 0, n_strange = 0;

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    if (minado_symbol_is_number (*p))
      n_digits++;
    else if (strchr (MINADO_TYPED_SEPARATORS, *p))
      continue;
    else if (g_utf8_strchr (model->symbols, -1, g_utf8_get_char (p)))
      n_symbols++;
    else
      n_strange++;

  int n_known = n_digits + n_symbols, excess = n_known + n_strange - model->width;
  return (excess == 0 || excess == 1) && n_known >= 2 && (n_strange <= 1 || n_symbols > 0)
         && n_known >= 2 * n_strange && !matches (HEADER "|" COUNTER "|:\\s*$", text);
}

/* A row with a slip in it must not pass for chatter. */
static gboolean
check_chatter (const GArray *lines, const Model *model, gint64 first_line, GError **error)
{
  for (guint i = 0; i < lines->len; i++)
    {
      const Line *line = &g_array_index (lines, Line, i);

      if (line->kind == LINE_CHATTER && resembles_row (line->text, model))
        return minado_refuse (error, _ ("Line %lld has a symbol that stands for no cell"),
                              (long long)(first_line + i));
    }
  return TRUE;
}

/* Whether a run is a board, or a row that chatter has cut off from one. */
static gboolean
is_board (const GArray *lines, const Run *run, const Model *model)
{
  for (guint i = run->start; i < run->end; i++)
    {
      const Line *line = &g_array_index (lines, Line, i);

      if (line->kind == LINE_ROW && (run->n_rows >= 2 || resembles_row (line->text, model)))
        return TRUE;
    }
  return FALSE;
}

static gboolean
choose_run (const GArray *lines, Run *best, gint64 first_line, GError **error)
{
  guint n_boards = 0;

  for (Run run = run_at (lines, 0); run.start < lines->len; run = run_at (lines, run.end + 1))
    if (run.size > best->size)
      *best = run;
  if (best->n_rows > MINADO_MAX_TYPED_SIDE)
    return minado_refuse_as (error, MINADO_ERROR_LIMIT,
                             _ ("A board of more than %d rows or columns must be .mine text"),
                             MINADO_MAX_TYPED_SIDE);

  Model model = model_of (lines, best);
  if (!check_chatter (lines, &model, first_line, error))
    return FALSE;
  for (Run run = run_at (lines, 0); run.start < lines->len; run = run_at (lines, run.end + 1))
    if (is_board (lines, &run, &model) && ++n_boards == 2)
      return minado_refuse (error,
                            _ ("Line %lld is no row, but has rows above and below it. If these are "
                               "two boards, give each a header such as 8x8x10"),
                            (long long)(first_line + run.start - 1));
  return TRUE;
}

static gboolean
break_line_cb (const GMatchInfo *info, GString *result, gpointer data)
{
  g_autofree char *line = g_match_info_fetch (info, 0);
  gboolean is_list = matches (NESTED_LIST, line);
  g_auto (GStrv) rows =
      g_regex_split_simple (is_list ? "(?<=\\]) *, *(?=\\[)" : " ?/ ?", g_strstrip (line), 0, 0);
  g_autofree char *broken = g_strjoinv ("\n", rows);

  g_string_append (result, is_list || has_only_cells (line) ? broken : line);
  return FALSE;
}

static GStrv
split_lines (const char *text)
{
  g_autoptr (GRegex) regex = g_regex_new (ONE_LINE "|" NESTED_LIST, G_REGEX_MULTILINE, 0, NULL);
  g_autofree char *broken = g_regex_replace_eval (regex, text, -1, 0, 0, break_line_cb, NULL, NULL);

  return g_strsplit (broken ? broken : text, "\n", MINADO_MAX_TYPED_LINES + 1);
}

MinadoRows *
minado_rows_find (const char *text, gint64 first_line, GError **error)
{
  g_autoptr (MinadoRows) self = g_new0 (MinadoRows, 1);
  g_autoptr (GArray) lines = g_array_new (FALSE, FALSE, sizeof (Line));
  g_auto (GStrv) raw = strlen (text) <= MINADO_MAX_TYPED_KIB << 10 ? split_lines (text) : NULL;
  guint n_lines = raw ? g_strv_length (raw) : G_MAXUINT, n_rows = 0;
  Run run = { 0 };

  self->rows = g_array_new (FALSE, FALSE, sizeof (MinadoRow));
  self->stated_mines = MINADO_MINES_UNKNOWN;
  g_array_set_clear_func (self->rows, row_clear);
  g_array_set_clear_func (lines, line_clear);
  if (n_lines > MINADO_MAX_TYPED_LINES)
    {
      g_set_error (error, MINADO_ERROR, MINADO_ERROR_LIMIT,
                   _ ("A text of more than %d lines or %d KiB must be .mine, with a header such as "
                      "8x8x10"),
                   MINADO_MAX_TYPED_LINES, MINADO_MAX_TYPED_KIB);
      return NULL;
    }
  /* Nothing follows the last line end. */
  for (guint i = 0; i + 1 < n_lines; i++)
    {
      Line line = read_line (self, raw[i], n_rows > 0);

      /* Under a table's heading, a dash to a column is enough for a rule. */
      if (i > 0 && g_array_index (lines, Line, i - 1).has_column_labels
          && matches ("^[| ]*-[-| ]*$", line.text))
        line.kind = LINE_RULE;
      n_rows = line.kind == LINE_CHATTER ? 0 : n_rows + (line.kind == LINE_ROW);
      g_array_append_val (lines, line);
    }

  if (!choose_run (lines, &run, first_line, error))
    return NULL;
  if (run.n_rows < (self->header.rows == 1 ? 1 : 2))
    {
      g_set_error_literal (error, MINADO_ERROR, MINADO_ERROR_UNSUPPORTED,
                           _ ("There is no board here: type a line for each row, with digits for "
                              "the numbers and a symbol such as ? for the covered cells"));
      return NULL;
    }
  take_rows (self, lines, &run, first_line);
  return g_steal_pointer (&self);
}

void
minado_rows_free (MinadoRows *self)
{
  g_array_unref (self->rows);
  g_free (self);
}
