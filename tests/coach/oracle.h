/* Slow, plain ways to the answers that hints are checked against. */
#pragma once

#include "coach/reason.h"
#include "core/setup.h"

/* Whether every way of placing mines that fits @clues and @known_mines, and the mine total if
 * asked, makes @cell a mine or not as @is_mine says. */
gboolean test_proves (const MinadoPosition *position, const int *clues, guint n_clues,
                      const GArray *known_mines, gboolean uses_mine_total, int cell,
                      gboolean is_mine);

/* A game just after its first move. */
MinadoSetup *test_opened_game (const MinadoShape *shape, MinadoRandom *random);

/* Reveals a safe cell and cascades, lifting any flag on it. */
void test_reveal (MinadoSetup *game, int cell);

/* Flags the mines that the last step of @reason, which may be NULL, rests on. */
void test_flag_known_mines (MinadoPosition *position, const MinadoReason *reason);

/* Whether one number, or with @two any two together, proves some cell safe once the mines that they
 * prove are subtracted. Returns such a cell, or MINADO_NO_CELL. */
int test_find_safe_cell (const MinadoPosition *position, gboolean two);
