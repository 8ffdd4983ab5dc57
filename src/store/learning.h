/* What the player has learnt, in the database. These may block for seconds. */
#pragma once

#include "base/rating.h"
#include "store/dailies.h"
#include "store/mistakes.h"

typedef struct
{
  MinadoRating rating;
  guint n_drills;
  GHashTable *lessons; /* the ids of those that are finished */
  GArray *dailies;     /* see minado_dailies_read() */
  GArray *mistakes;    /* see minado_mistakes_read() */
} MinadoLearning;

/* A beginner's. */
MinadoLearning *minado_learning_new (void);
MinadoLearning *minado_learning_load (GError **error);
void minado_learning_free (MinadoLearning *self);

gboolean minado_learning_add_drill (const MinadoMatch *drill, GError **error);
gboolean minado_learning_add_lesson (const char *id, GError **error);

/* Forgets all of it. The history stays. */
gboolean minado_learning_reset (GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MinadoLearning, minado_learning_free)
