#include "coach/explanation.h"

void
minado_explanation_light (MinadoExplanation *self, const int *cells, guint n_cells,
                          MinadoLightKind kind)
{
  if (self->lights == NULL)
    self->lights = g_array_new (FALSE, FALSE, sizeof (MinadoLight));
  for (guint i = 0; i < n_cells; i++)
    g_array_append_vals (self->lights, &(MinadoLight){ cells[i], kind }, 1);
}

static int
compare_lights (gconstpointer a, gconstpointer b)
{
  return ((const MinadoLight *)a)->cell - ((const MinadoLight *)b)->cell;
}

void
minado_explanation_finish (MinadoExplanation *self, const char *text)
{
  guint n_kept = 0;

  self->text = g_strdup (text);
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
  g_clear_pointer (&self->lights, g_array_unref);
}
