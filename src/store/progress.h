/* What the player has learnt, in the database. These may block for seconds. */
#pragma once

#include "core/rating.h"
#include "store/dailies.h"
#include "store/mistakes.h"

typedef struct
{
  MinadoRating rating;
  guint n_drills;
  GHashTable *lessons; /* the ids of those that are finished */
  GArray *dailies;     /* see minado_dailies_read() */
  GArray *mistakes;    /* see minado_mistakes_read() */
} MinadoProgress;

/* A beginner's. */
MinadoProgress *minado_progress_new (void);
MinadoProgress *minado_progress_load (GError **error);
void minado_progress_free (MinadoProgress *self);

gboolean minado_progress_add_drill (const MinadoMatch *drill, GError **error);
gboolean minado_progress_add_lesson (const char *id, GError **error);

/* Forgets all of it. The history stays. */
gboolean minado_progress_reset (GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MinadoProgress, minado_progress_free)
