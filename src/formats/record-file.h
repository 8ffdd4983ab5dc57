/* `.minado`, Minado's own file for the record of a game. It is a list of blocks: the first holds a
 * whole game and each later one a change, so that a game in progress is saved by appending. */
#pragma once

#include "core/record.h"

#define MINADO_RECORD_MAGIC "MINADO\x1A\n"

/* What a reader already has from the earlier blocks. */
typedef struct
{
  gboolean layout;
  guint moves; /* how many at the start of each list are unchanged */
  guint undone;
} MinadoRecordKept;

GBytes *minado_record_file_write (const MinadoRecord *record);

/* One block to append. The size of the board must be the same as in the earlier ones. */
GBytes *minado_record_file_write_change (const MinadoRecord *record, const MinadoRecordKept *kept);

MinadoRecord *minado_record_file_read (GBytes *bytes, GError **error);

/* The same, but when it sets @error it still returns what the blocks before the fault give, if
 * there are any. */
MinadoRecord *minado_record_file_salvage (GBytes *bytes, GError **error);

/* Replaces @record, which may point to NULL, by @change, whose lists hold only the moves that come
 * after the kept ones. Takes @change. */
void minado_record_apply_change (MinadoRecord **record, MinadoRecord *change,
                                 const MinadoRecordKept *kept);

/* Refuses a game that was saved before its mines were laid. */
gboolean minado_record_check_begun (const MinadoRecord *record, GError **error);
