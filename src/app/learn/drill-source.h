/* Where the drills of a page come from, and what an answer does to the player's progress. */
#pragma once

#include "app/learn/progress.h"
#include "learn/lessons.h"

typedef enum
{
  MINADO_DRILLS_RATED,
  MINADO_DRILLS_LESSON,
  MINADO_DRILLS_MISTAKES,
} MinadoDrillsKind;

typedef struct
{
  MinadoDrillsKind kind;
  MinadoTheme theme;
  const MinadoLesson *lesson;

  MinadoDrillRun *run; /* NULL until it has begun */
  GArray *mistakes;
  MinadoRating rating;
  guint n_drills; /* G_MAXUINT if endless */
  guint n_taken;
  guint n_right;
} MinadoDrillSource;

void minado_drill_source_begin (MinadoDrillSource *self, const MinadoLearning *progress);
void minado_drill_source_clear (MinadoDrillSource *self);

/* The making of the next drill, for any thread. The drill may be NULL with no error, for a stored
 * mistake that asks nothing. */
typedef struct _MinadoDrillOrder MinadoDrillOrder;

MinadoDrillOrder *minado_drill_source_take (MinadoDrillSource *self);
MinadoDrill *minado_drill_order_make (const MinadoDrillOrder *order, GCancellable *cancellable,
                                      GError **error);
void minado_drill_order_free (MinadoDrillOrder *order);

/* For the drill last taken, which may be NULL as above. */
void minado_drill_source_record (MinadoDrillSource *self, MinadoProgress *trainer,
                                 const MinadoDrill *drill, gboolean is_right);
