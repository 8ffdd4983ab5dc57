/* Boards written as text, for tests. */
#pragma once

#include "core/setup.h"

/* Rows end in '/' or a line break. A digit is revealed, '.' is covered, '*' a covered mine,
 * 'F' a flagged mine and 'f' a flag on a safe cell. The digits must agree with the mines. */
MinadoSetup *test_setup (const char *rows);

/* The same with no layout: '*' is only covered, and the digits may be anything. */
MinadoPosition *test_position (const char *rows, int mines);

/* The board of the specification's example, all covered. */
#define TEST_SPEC_BOARD ".*....../......../.**.*.../......../.*....../.......*/..**..*./*......."
