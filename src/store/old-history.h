/* The `history` file of release 1.0, with a line for each game. It is only ever read. */
#pragma once

#include "store/database.h"

#define MINADO_OLD_HISTORY_FILE_NAME "history"

/* Copies its games, if there is such a file, and notes the lines that cannot be read. */
void minado_old_history_migrate (MinadoDatabase *database);
