#include "app/learn/drill-source.h"

#include "learn/cutting.h"

/* So far below the player, about seven drills in ten are solved. */
#define EASE 150
#define DRILLS_IN_A_LESSON 3
/* A lesson's first drill is this far above its theme's base, and each next one as much again. */
#define LESSON_STEP 110
#define MISTAKES_IN_A_SITTING 10

struct _MinadoDrillOrder
{
  MinadoDrillRun *run;
  MinadoDrillWish wish;
  MinadoPosition *mistake;
};

typedef struct
{
  gint64 id;
  MinadoPosition *position;
} Due;

/* Never as it was played, nor as it was last shown. A wide board stays wide. */
static MinadoPosition *
disguise (const MinadoMistake *mistake)
{
  const MinadoShape *shape = &mistake->position->shape;
  int n_others = (ABS (shape->cols - shape->rows) > MINADO_MIN_DRILL_SIDE ? MINADO_N_SYMMETRIES / 2
                                                                          : MINADO_N_SYMMETRIES)
                 - 1;

  return minado_position_turn (
      mistake->position, 1 + (int)((guint64)(mistake->id + mistake->n_seen) % (guint)n_others));
}

static void
clear_due (gpointer due)
{
  g_clear_pointer (&((Due *)due)->position, minado_position_free);
}

void
minado_drill_source_begin (MinadoDrillSource *self, const MinadoLearning *progress)
{
  gint64 now = g_get_real_time () / G_USEC_PER_SEC;

  self->run = minado_drill_run_new (minado_random_fresh_seed ());
  self->rating = progress->rating;
  self->n_drills = self->kind == MINADO_DRILLS_LESSON ? DRILLS_IN_A_LESSON : G_MAXUINT;
  if (self->kind != MINADO_DRILLS_MISTAKES)
    return;

  self->mistakes = g_array_new (FALSE, FALSE, sizeof (Due));
  g_array_set_clear_func (self->mistakes, clear_due);
  for (guint i = 0; i < progress->mistakes->len && self->mistakes->len < MISTAKES_IN_A_SITTING; i++)
    {
      const MinadoMistake *mistake = &g_array_index (progress->mistakes, MinadoMistake, i);

      if (minado_mistake_get_wait (mistake, now) == 0)
        g_array_append_vals (self->mistakes, &(Due){ mistake->id, disguise (mistake) }, 1);
    }
  self->n_drills = self->mistakes->len;
}

void
minado_drill_source_clear (MinadoDrillSource *self)
{
  g_clear_pointer (&self->run, minado_drill_run_unref);
  g_clear_pointer (&self->mistakes, g_array_unref);
}

MinadoDrillOrder *
minado_drill_source_take (MinadoDrillSource *self)
{
  MinadoDrillOrder *order = g_new0 (MinadoDrillOrder, 1);

  order->run = minado_drill_run_ref (self->run);
  order->wish = (MinadoDrillWish){ self->theme, MAX ((int)self->rating.value - EASE, 1), FALSE };
  if (self->kind == MINADO_DRILLS_MISTAKES)
    order->mistake = g_steal_pointer (&g_array_index (self->mistakes, Due, self->n_taken).position);
  self->n_taken++;
  if (self->kind == MINADO_DRILLS_LESSON)
    order->wish = (MinadoDrillWish){ self->theme,
                                     minado_theme_base_rating (self->theme)
                                         + LESSON_STEP * (int)self->n_taken,
                                     self->lesson->reduced };
  return order;
}

MinadoDrill *
minado_drill_order_make (const MinadoDrillOrder *order, GCancellable *cancellable, GError **error)
{
  return order->mistake != NULL
             ? minado_drill_new (order->mistake, cancellable, error)
             : minado_drill_run_next (order->run, &order->wish, cancellable, error);
}

void
minado_drill_order_free (MinadoDrillOrder *order)
{
  minado_drill_run_unref (order->run);
  g_clear_pointer (&order->mistake, minado_position_free);
  g_free (order);
}

void
minado_drill_source_record (MinadoDrillSource *self, MinadoProgress *trainer,
                            const MinadoDrill *drill, gboolean is_right)
{
  self->n_right += is_right;
  if (self->kind == MINADO_DRILLS_MISTAKES)
    minado_progress_answer_mistake (
        trainer, g_array_index (self->mistakes, Due, self->n_taken - 1).id, is_right);
  if (self->kind != MINADO_DRILLS_RATED)
    return;

  MinadoMatch match = { drill->rating, MINADO_DRILL_DEVIATION, is_right };
  self->rating = minado_rating_update (self->rating, &match, 1);
  minado_progress_add_drill (trainer, &match);
}
