/* The thread behind MinadoSavedGame. It keeps a copy of the game, which it is sent piece by piece,
 * so that the caller shares nothing with it and never waits for the disk. */
#pragma once

#include "store/game-slot.h"

typedef struct _MinadoGameWriter MinadoGameWriter;

/* Called on the writer's thread, once for each run of failures. Takes @message. */
typedef void (*MinadoWriteFailedFunc) (char *message, gpointer data);

/* Takes @slot, and first completes whatever an earlier run left half done in it. */
MinadoGameWriter *minado_game_writer_new (MinadoGameSlot *slot, MinadoWriteFailedFunc failed,
                                          gpointer data);

/* Waits for all that was asked. */
void minado_game_writer_free (MinadoGameWriter *self);
void minado_game_writer_flush (MinadoGameWriter *self);

/* Takes @change, whose lists hold only the moves after the @kept ones. */
void minado_game_writer_change (MinadoGameWriter *self, MinadoRecord *change,
                                const MinadoRecordKept *kept, gboolean clock_running);
void minado_game_writer_finish (MinadoGameWriter *self);
