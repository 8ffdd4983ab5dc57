/* The file of a game in progress. Each running copy of Minado locks a slot of its own, so that
 * none writes over another's game. One thread at a time may use a slot. */
#pragma once

#include "formats/record-file.h"

typedef struct _MinadoGameSlot MinadoGameSlot;

MinadoGameSlot *minado_game_slot_new (void);
void minado_game_slot_free (MinadoGameSlot *self);

/* Takes the first game that no running copy holds. A file that cannot be read whole is kept aside
 * and @error says so; its sound beginning, if it has one, is returned all the same. */
MinadoRecord *minado_game_slot_read (MinadoGameSlot *self, GError **error);

/* Appends what is not @kept, or replaces the file if that is NULL or the file has grown too long.
 * With @durable it waits for the disk. */
gboolean minado_game_slot_write (MinadoGameSlot *self, const MinadoRecord *record,
                                 const MinadoRecordKept *kept, gboolean durable, GError **error);

/* Moves the game, as last written, into the history. If that fails or the program dies half way,
 * minado_game_slot_recover() completes it. */
gboolean minado_game_slot_retire (MinadoGameSlot *self, const MinadoRecord *record, GError **error);
gboolean minado_game_slot_recover (MinadoGameSlot *self, GError **error);
