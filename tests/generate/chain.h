#pragma once

#include "core/setup.h"

/* One corridor that winds between walls of mines, with a single clue at its far end, so that each
 * step waits for the last. The sides must be at least 12. */
MinadoSetup *test_chain_puzzle (int rows, int cols);
