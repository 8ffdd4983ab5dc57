/* The window's view of the player's progress. A worker thread stores each change, in order, and
 * reads the progress again. What fails is told in a toast.
 *
 * Signal: "changed", after each reading. */
#pragma once

#include "store/progress.h"

#include <gtk/gtk.h>

#define MINADO_TYPE_TRAINER (minado_trainer_get_type ())
G_DECLARE_FINAL_TYPE (MinadoTrainer, minado_trainer, MINADO, TRAINER, GObject)

/* That of a widget's window, made when first asked for. The window's closing waits for it. */
MinadoTrainer *minado_trainer_of (gpointer widget);

/* NULL until it has first been read. Valid until the next "changed". */
const MinadoProgress *minado_trainer_get_progress (MinadoTrainer *self);

/* Whether a change or a reading is still to come. */
gboolean minado_trainer_is_busy (MinadoTrainer *self);

void minado_trainer_read (MinadoTrainer *self);
void minado_trainer_add_drill (MinadoTrainer *self, const MinadoMatch *drill);
void minado_trainer_add_daily (MinadoTrainer *self, const MinadoDailyTry *attempt);
void minado_trainer_answer_mistake (MinadoTrainer *self, gint64 id, gboolean is_right);
/* @id is static. */
void minado_trainer_add_lesson (MinadoTrainer *self, const char *id);
void minado_trainer_reset (MinadoTrainer *self);
