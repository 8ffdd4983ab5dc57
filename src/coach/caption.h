/* A reason in a teacher's words. minado_reason_describe() gives the whole of one. */
#pragma once

#include "coach/mention.h"
#include "coach/reason.h"

/* One step in words, translated. */
typedef struct
{
  char *title;   /* "Pattern 1-2-1", "One number" */
  char *text;    /* a sentence or two to go with a picture, with no rows or columns */
  GArray *spans; /* MinadoSpan, in order: a clue's digit, "✓", "⚑", or the known mines' words */
  char *spoken;  /* the same sentences with rows and columns */
} MinadoCaption;

char *minado_step_title (const MinadoStep *step);

/* @position is the one that @step was found in. */
MinadoCaption *minado_caption_new (const MinadoPosition *position, const MinadoStep *step);
void minado_caption_free (MinadoCaption *self);

/* Appends the odds of the best guess, and a mention of where it is. */
void minado_say_best_guess (const MinadoShape *shape, int cell, double risk, GString *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MinadoCaption, minado_caption_free)
