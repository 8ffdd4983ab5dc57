#include "app/board/lights.h"

static const struct
{
  MinadoRing ring;
  MinadoSign sign;
} looks[] = {
  [MINADO_LIGHT_AREA] = { MINADO_RING_AREA, MINADO_SIGN_NONE },
  [MINADO_LIGHT_CLUE] = { MINADO_RING_CLUE, MINADO_SIGN_NONE },
  [MINADO_LIGHT_MINE] = { MINADO_RING_AREA, MINADO_SIGN_MINE },
  [MINADO_LIGHT_SAFE] = { MINADO_RING_MOVE, MINADO_SIGN_SAFE },
  [MINADO_LIGHT_GUESS] = { MINADO_RING_MOVE, MINADO_SIGN_NONE },
  [MINADO_LIGHT_WRONG_FLAG] = { MINADO_RING_MOVE, MINADO_SIGN_SAFE },
};

void
minado_cell_look_light (MinadoCellLook *self, const MinadoExplanation *explanation, int cell)
{
  for (guint i = 0; i < explanation->lights->len; i++)
    {
      const MinadoLight *light = &g_array_index (explanation->lights, MinadoLight, i);
      if (light->cell != cell)
        continue;

      self->ring = looks[light->kind].ring;
      self->dimmed = FALSE;
      if (looks[light->kind].sign != MINADO_SIGN_NONE && self->shown >= MINADO_CELL_COVERED
          && self->shown <= MINADO_CELL_QUESTION)
        {
          self->sign = looks[light->kind].sign;
          self->percent = MINADO_NO_PERCENT;
        }
      return;
    }
}

int
minado_explanation_main_cell (const MinadoExplanation *explanation)
{
  const MinadoLight *lights = (const MinadoLight *)(gconstpointer)explanation->lights->data;

  for (guint i = 0; i < explanation->lights->len; i++)
    if (looks[lights[i].kind].ring == MINADO_RING_MOVE)
      return lights[i].cell;
  return explanation->lights->len > 0 ? lights[0].cell : MINADO_NO_CELL;
}
