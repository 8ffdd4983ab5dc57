#include "app/board/cell-look.h"

#include "core/i18n.h"

#include <math.h>

MinadoCellLook
minado_cell_look_plain (MinadoCell shown)
{
  return (MinadoCellLook){ .shown = shown, .percent = MINADO_NO_PERCENT };
}

void
minado_cell_look_set_odds (MinadoCellLook *self, double probability)
{
  if (probability <= 0)
    self->sign = MINADO_SIGN_SAFE;
  else if (probability >= 1)
    self->sign = MINADO_SIGN_MINE;
  else
    self->percent = (int)lround (100 * probability);
}

guint
minado_cell_look_key (const MinadoCellLook *self)
{
  return (guint)self->shown | (guint)self->sign << 4 | (guint)self->ring << 6
         | (guint)(self->percent + 1) << 8 | (guint) !!self->shaded << 15
         | (guint) !!self->dimmed << 16 | (guint) !!self->pressed << 17
         | (guint) !!self->hovered << 18 | (guint) !!self->has_cursor << 19;
}

char *
minado_cell_look_percent_text (const MinadoCellLook *self)
{
  if (self->percent == 0 || self->percent == 100)
    return g_strdup (self->percent == 0 ? "<1" : ">99");
  return g_strdup_printf ("%d", self->percent);
}

static const char *
describe_state (MinadoCell shown)
{
  static const char *const digits[] = { "1", "2", "3", "4", "5", "6", "7", "8" };

  switch (shown)
    {
    case MINADO_CELL_EMPTY:
      return C_ ("cell", "empty");
    case MINADO_CELL_COVERED:
      return C_ ("cell", "covered");
    case MINADO_CELL_FLAGGED:
      return C_ ("cell", "flagged");
    case MINADO_CELL_QUESTION:
      return C_ ("cell", "question mark");
    case MINADO_CELL_MINE:
      return C_ ("cell", "mine");
    case MINADO_CELL_EXPLODED:
      return C_ ("cell", "exploded mine");
    case MINADO_CELL_WRONG_FLAG:
      return C_ ("cell", "wrong flag");
    }
  return digits[shown - 1];
}

char *
minado_cell_look_describe (const MinadoCellLook *self, int row, int col)
{
  static const char *const signs[] = {
    [MINADO_SIGN_START] = NC_ ("cell", "start here"),
    [MINADO_SIGN_SAFE] = NC_ ("cell", "certainly safe"),
    [MINADO_SIGN_MINE] = NC_ ("cell", "certainly a mine"),
  };
  GString *name = g_string_new (NULL);

  g_string_printf (name, _ ("Row %d, column %d: %s"), row, col, describe_state (self->shown));
  if (self->sign != MINADO_SIGN_NONE)
    g_string_append_printf (name, ", %s",
                            g_dpgettext2 (GETTEXT_PACKAGE, "cell", signs[self->sign]));
  if (self->percent != MINADO_NO_PERCENT)
    {
      g_autofree char *percent = minado_cell_look_percent_text (self);

      g_string_append (name, ", ");
      g_string_append_printf (name, C_ ("cell", "%s%% chance of a mine"), percent);
    }
  if (self->ring == MINADO_RING_CLUE || self->ring == MINADO_RING_AREA)
    g_string_append_printf (name, ", %s", C_ ("cell", "highlighted"));
  if (self->shaded)
    g_string_append_printf (name, ", %s", C_ ("cell", "out of the rules’ reach"));
  return g_string_free (name, FALSE);
}
