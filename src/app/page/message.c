#include "app/page/message.h"

void
minado_message_explain (MinadoMessage *self, const MinadoExplanation *explanation,
                        const MinadoPosition *position, guint slide)
{
  const MinadoReason *reason = explanation->reason;

  self->explanation = explanation;
  self->n_slides = 1 + (reason != NULL ? reason->steps->len : 0);
  self->slide = MIN (slide, self->n_slides - 1);
  if (self->slide > 0)
    {
      self->reason = reason;
      self->step = self->slide - 1;
      self->position = position;
      return;
    }

  /* The full text names cells by row and column. Its lines after the first are the steps. */
  self->text = g_strdup (explanation->headline);
  self->spoken = g_strndup (explanation->text, reason != NULL ? strcspn (explanation->text, "\n")
                                                              : strlen (explanation->text));
}

void
minado_message_clear (MinadoMessage *self)
{
  g_clear_pointer (&self->heading, g_free);
  g_clear_pointer (&self->text, g_free);
  g_clear_pointer (&self->spoken, g_free);
  g_clear_pointer (&self->caption, minado_caption_free);
}
