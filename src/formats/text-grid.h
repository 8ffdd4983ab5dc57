/* What `.mine` text and contest input have in common: a header of three numbers, then a grid
 * with a character for each cell. */
#pragma once

#include "core/setup.h"
#include "formats/text-reader.h"

/* Every character that stands for a cell in either format. */
#define MINADO_TEXT_GRID_ALPHABET "012345678Hh.+FfOMm?I*"

typedef struct
{
  MinadoTextReader *text;
  char *line;        /* the last one read, simplified */
  gint64 fault_line; /* where an error lies, if that is not the last line read */

  MinadoShape shape;
  char *cells;       /* the grid's characters in reading order */
  gint64 *row_lines; /* the line that each row came from */
} MinadoTextGrid;

void minado_text_grid_clear (MinadoTextGrid *self);

/* Whether it holds only separators. */
gboolean minado_text_grid_is_blank (const char *line);

/* Moves to the next line that is not blank. FALSE at the end or on an error. */
gboolean minado_text_grid_next_line (MinadoTextGrid *self, GError **error);

/* Reads a line made only of whole numbers into @numbers, and returns how many it has, or 0 if it
 * has anything else or more than @room. @crossed tells whether an `x` stands between two. */
int minado_text_grid_scan_numbers (const char *line, int *numbers, int room, gboolean *crossed);

/* How many cells a line has, or 0 if it has something that is neither cell nor separator. */
int minado_text_grid_count_cells (const char *line);

/* Reads the rows of `shape`. A cell outside @alphabet but within MINADO_TEXT_GRID_ALPHABET gives
 * MINADO_ERROR_UNSUPPORTED. */
gboolean minado_text_grid_read_rows (MinadoTextGrid *self, const char *alphabet, GError **error);

/* The digits and the flags. */
MinadoPosition *minado_text_grid_dup_position (const MinadoTextGrid *self);

/* Whether every digit counts the mines of @layout around it. */
gboolean minado_text_grid_check_clues (MinadoTextGrid *self, const MinadoLayout *layout,
                                       GError **error);

/* Appends the rows of @setup. @spell gives the character of a covered cell. */
void minado_text_grid_write (GString *text, const MinadoSetup *setup,
                             char (*spell) (const MinadoSetup *setup, int cell));
