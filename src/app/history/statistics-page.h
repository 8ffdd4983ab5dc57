/* The figures of one board, with assisted games apart, and a chart of progress. */
#pragma once

#include "store/history.h"

#include <adwaita.h>

#define MINADO_TYPE_STATISTICS_PAGE (minado_statistics_page_get_type ())
G_DECLARE_FINAL_TYPE (MinadoStatisticsPage, minado_statistics_page, MINADO, STATISTICS_PAGE, AdwBin)

/* @games point into @history. Until the first call, the page shows that it is waiting. */
void minado_statistics_page_show (MinadoStatisticsPage *self, MinadoHistory *history,
                                  GPtrArray *games);
