#include "coach/pace.h"

#include "base/i18n.h"
#include "coach/caption.h"
#include "coach/figures.h"
#include "coach/hint.h"

static void
keep_if_long (MinadoPace *self, MinadoHesitation wait)
{
  for (guint i = 0; i < MINADO_MAX_HESITATIONS; i++)
    if (wait.duration_ms > self->hesitations[i].duration_ms)
      {
        MinadoHesitation shorter = self->hesitations[i];

        self->hesitations[i] = wait;
        wait = shorter;
      }
}

static void
find_hesitations (MinadoPace *self, MinadoGame *game)
{
  gint64 previous_ms = 0;
  int n_waits = 0;

  for (guint i = 0; i < minado_game_get_n_moves (game); i++)
    if (minado_game_move_took_effect (game, i))
      {
        gint64 time_ms = minado_game_move_at (game, i)->time_ms;

        keep_if_long (self, (MinadoHesitation){ i, time_ms - previous_ms, NULL });
        n_waits += time_ms > 0;
        previous_ms = time_ms;
      }
  while (self->n_hesitations < MINADO_MAX_HESITATIONS && n_waits > 0
         && self->hesitations[self->n_hesitations].duration_ms * n_waits >= 2 * previous_ms)
    self->n_hesitations++;
}

static gboolean
find_what_waited (MinadoHesitation *self, MinadoGame *game, GCancellable *cancellable,
                  GError **error)
{
  minado_game_seek (game, self->move);

  g_autoptr (MinadoAnalysis) analysis = minado_analysis_new (
      minado_tabuleiro_peek_position (minado_game_get_tabuleiro (game)), cancellable, error);
  g_autoptr (MinadoHint) hint =
      analysis != NULL ? minado_hint_new_quick (analysis, cancellable, error) : NULL;

  if (hint != NULL && hint->kind <= MINADO_HINT_SAFE)
    self->waiting = minado_reason_ref (hint->reason);
  return hint != NULL;
}

MinadoPace *
minado_pace_new (MinadoGame *game, GCancellable *cancellable, GError **error)
{
  g_autoptr (MinadoPace) self = g_new0 (MinadoPace, 1);
  g_autoptr (MinadoGame) copy = minado_game_copy (game);

  self->wasted = g_array_new (FALSE, FALSE, sizeof (guint));
  minado_game_seek (copy, G_MAXUINT);
  minado_count_effective_clicks (copy, self->wasted);
  find_hesitations (self, copy);
  for (guint i = 0; i < self->n_hesitations; i++)
    if (!find_what_waited (&self->hesitations[i], copy, cancellable, error))
      return NULL;
  return g_steal_pointer (&self);
}

void
minado_pace_free (MinadoPace *self)
{
  for (guint i = 0; i < self->n_hesitations; i++)
    g_clear_pointer (&self->hesitations[i].waiting, minado_reason_unref);
  g_array_unref (self->wasted);
  g_free (self);
}

char *
minado_hesitation_describe (const MinadoHesitation *self)
{
  if (self->waiting == NULL)
    return g_strdup (_ ("A guess"));

  const MinadoStep *hardest = minado_reason_last (self->waiting);
  for (guint i = 0; i < self->waiting->steps->len; i++)
    if (minado_reason_step (self->waiting, i)->kind > hardest->kind)
      hardest = minado_reason_step (self->waiting, i);
  return minado_step_title (hardest);
}
