/* A finished game as one line of the history: a summary with a checksum of its own, then the
 * replay in Base64. Statistics need only the summaries. */
#pragma once

#include "core/measures.h"

/* A summary is never longer than this, with the space that ends it. */
#define MINADO_SUMMARY_MAX_SIZE 1024

/* Stored games hold these values: never renumber them. */
typedef enum
{
  MINADO_OUTCOME_WON,
  MINADO_OUTCOME_LOST,
  MINADO_OUTCOME_ABANDONED, /* counts as lost */
} MinadoOutcome;

typedef struct
{
  MinadoShape shape;
  MinadoFirstMove first_move;
  MinadoOutcome outcome;
  MinadoAssists assists;
  gint64 date; /* Unix time of the first reveal, or 0 */
  MinadoMeasures measures;
  const char *player; /* perhaps empty */
  guint32 check;      /* tells this line from any other */
} MinadoGameSummary;

typedef enum
{
  MINADO_LINE_SOUND,
  MINADO_LINE_DAMAGED,
  MINADO_LINE_NEWER,
} MinadoLineState;

/* Without a line end. NULL if no cell was ever revealed, which is no game. */
char *minado_history_line_write (const MinadoRecord *record);

/* @head is the line's first MINADO_SUMMARY_MAX_SIZE bytes, or more, or all of a shorter one, and
 * @length that of the whole line. The player's name goes into @names. */
MinadoLineState minado_history_line_read_summary (const char *head, gsize length,
                                                  GStringChunk *names, MinadoGameSummary *summary);

MinadoRecord *minado_history_line_read_record (const char *line, GError **error);
