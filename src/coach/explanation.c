#include "coach/explanation.h"

#include "coach/mention.h"

void
minado_explanation_light (MinadoExplanation *self, const int *cells, guint n_cells,
                          MinadoLightKind kind)
{
  if (self->lights == NULL)
    self->lights = g_array_new (FALSE, FALSE, sizeof (MinadoLight));
  for (guint i = 0; i < n_cells; i++)
    g_array_append_vals (self->lights, &(MinadoLight){ cells[i], kind }, 1);
}

void
minado_explanation_set_reason (MinadoExplanation *self, MinadoReason *reason)
{
  self->reason = minado_reason_ref (reason);
  for (guint i = 0; i < reason->steps->len; i++)
    {
      const MinadoStep *step = minado_reason_step (reason, i);

      minado_explanation_light (self, minado_cells (step->clues), step->clues->len,
                                MINADO_LIGHT_CLUE);
      minado_explanation_light (self, minado_cells (step->known_mines), step->known_mines->len,
                                MINADO_LIGHT_MINE);
      if (step != minado_reason_last (reason))
        minado_explanation_light (self, minado_cells (step->mined), step->mined->len,
                                  MINADO_LIGHT_MINE);
    }
}

static int
compare_lights (gconstpointer a, gconstpointer b)
{
  return ((const MinadoLight *)a)->cell - ((const MinadoLight *)b)->cell;
}

void
minado_explanation_finish (MinadoExplanation *self, const char *text,
                           const MinadoPosition *position)
{
  guint n_kept = 0;

  self->headline = minado_mentions_show (text, NULL);
  self->text = minado_mentions_speak (text);
  if (self->reason != NULL && position != NULL)
    {
      g_autofree char *opening = self->text;
      g_autofree char *steps = minado_reason_describe (self->reason, position);

      self->text = g_strconcat (opening, *opening != '\0' ? "\n" : "", steps, NULL);
    }
  minado_explanation_light (self, NULL, 0, MINADO_LIGHT_AREA);

  /* The sort is stable, so a cell's last light stays last. */
  g_array_sort (self->lights, compare_lights);
  MinadoLight *lights = (MinadoLight *)(gpointer)self->lights->data;
  for (guint i = 0; i < self->lights->len; i++)
    if (i + 1 == self->lights->len || lights[i + 1].cell != lights[i].cell)
      lights[n_kept++] = lights[i];
  g_array_set_size (self->lights, n_kept);
}

void
minado_explanation_clear (MinadoExplanation *self)
{
  g_clear_pointer (&self->text, g_free);
  g_clear_pointer (&self->headline, g_free);
  g_clear_pointer (&self->reason, minado_reason_unref);
  g_clear_pointer (&self->lights, g_array_unref);
}
