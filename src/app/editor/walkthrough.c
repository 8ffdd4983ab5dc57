#include "app/editor/walkthrough.h"

#include "base/i18n.h"
#include "players/generate/check.h"

struct _MinadoWalkthrough
{
  MinadoCheck *check;
  GArray *steps; /* MinadoRuleStep */

  guint slide;
  MinadoTabuleiro *board;
  MinadoReason *reason; /* the slide's one step, or NULL */
};

static void
note_step_cb (const MinadoRuleStep *step, gpointer steps)
{
  g_array_append_vals (steps, step, 1);
}

MinadoWalkthrough *
minado_walkthrough_new (const MinadoSetup *puzzle)
{
  MinadoWalkthrough *self = g_new0 (MinadoWalkthrough, 1);

  self->steps = g_array_new (FALSE, FALSE, sizeof (MinadoRuleStep));
  self->check = minado_check_new (puzzle, note_step_cb, self->steps);
  return self;
}

void
minado_walkthrough_free (MinadoWalkthrough *self)
{
  minado_check_free (self->check);
  g_array_unref (self->steps);
  g_clear_object (&self->board);
  g_clear_pointer (&self->reason, minado_reason_unref);
  g_free (self);
}

guint
minado_walkthrough_count_slides (const MinadoWalkthrough *self)
{
  return self->steps->len + 2;
}

static const MinadoRuleStep *
step_at (const MinadoWalkthrough *self, guint slide)
{
  return &g_array_index (self->steps, MinadoRuleStep, slide - 1);
}

MinadoTabuleiro *
minado_walkthrough_turn_to (MinadoWalkthrough *self, guint slide)
{
  if (self->board != NULL && slide == self->slide)
    return self->board;

  g_autoptr (MinadoSetup) before = minado_setup_new (minado_position_copy (self->check->end), NULL);

  for (guint later = MAX (slide, 1); later <= self->steps->len; later++)
    for (int i = 0; i < step_at (self, later)->adj_cob; i++)
      before->position->cells[step_at (self, later)->cells[i]] = MINADO_CELL_COVERED;

  self->slide = slide;
  g_clear_object (&self->board);
  self->board = minado_tabuleiro_new_from_setup (before, MINADO_MINES_FIXED);
  g_clear_pointer (&self->reason, minado_reason_unref);
  if (slide >= 1 && slide <= self->steps->len)
    {
      self->reason = minado_reason_new (&before->position->shape);
      g_ptr_array_add (self->reason->steps,
                       minado_step_new_for_rule (step_at (self, slide), self->check->end));
    }
  return self->board;
}

MinadoMessage
minado_walkthrough_say (const MinadoWalkthrough *self)
{
  MinadoMessage message = { .tone = MINADO_TONE_PLAIN,
                            .slide = self->slide,
                            .n_slides = minado_walkthrough_count_slides (self) };

  if (self->reason != NULL)
    {
      const MinadoRuleStep *step = step_at (self, self->slide);

      /* Translators: adjCob, adjSin and dica are the specification's own names. */
      message.heading = g_strdup_printf (_ ("Rule %d: adjCob %d, adjSin %d, dica %d"),
                                         (int)step->rule, step->adj_cob, step->adj_sin, step->dica);
      message.reason = self->reason;
      message.position = minado_tabuleiro_peek_position (self->board);
    }
  else if (self->slide == 0)
    {
      message.heading = g_strdup (_ ("Start"));
      message.text = g_strdup (_ ("Each step reads one clue (dica), and counts its covered "
                                  "neighbours (adjCob) and its flagged ones (adjSin)."));
    }
  else
    {
      message.tone = self->check->solved ? MINADO_TONE_SUCCESS : MINADO_TONE_WARNING;
      message.heading = g_strdup (self->check->solved ? _ ("Solved") : _ ("Stuck"));
      message.text = minado_check_describe (self->check, 0);
    }
  return message;
}

gboolean
minado_walkthrough_is_stuck_at (const MinadoWalkthrough *self, int cell)
{
  return self->slide > self->steps->len && !self->check->solved
         && self->check->end->cells[cell] == MINADO_CELL_COVERED;
}
