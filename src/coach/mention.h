/* A sentence is written once, and read in two ways. Each mention of cells in it holds both the
 * words that are spoken, with rows and columns, and those that are shown beside a picture. */
#pragma once

#include "core/position.h"
#include "minado-reason.h"

/* Bytes of a shown text that stand for cells of the picture. */
typedef struct
{
  guint start;
  guint end;
  MinadoRole role;
  guint index; /* of a clue, in its step's clues */
} MinadoSpan;

char *minado_mention (const char *spoken, const char *shown);

/* Shown words that become a span. */
char *minado_mention_chip (MinadoRole role, guint index, const char *label);

/* "at row 3, column 5", or "shown on the board". */
char *minado_mention_places (const MinadoShape *shape, const int *cells, guint n_cells);

/* "the 2 at row 3, column 5", or "the" and a chip, for each of @cells, which are among @clues. */
char *minado_mention_clues (const MinadoPosition *position, const GArray *clues, const int *cells,
                            guint n_cells);

char *minado_mentions_speak (const char *text);

/* Appends to @spans, an array of MinadoSpan, unless it is NULL. */
char *minado_mentions_show (const char *text, GArray *spans);
