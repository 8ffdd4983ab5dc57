/* The history as a table for spreadsheets. */
#pragma once

#include "store/history.h"

/* A header and a row for each game, oldest first. It is the same in every language. */
GBytes *minado_history_to_csv (const MinadoHistory *history);
