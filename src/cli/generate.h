#pragma once

#include "core/board-options.h"
#include "core/layout.h"

/* A layout for a first move at @start, under any rule. Only `no-guess` can fail, or take long
 * enough to show its progress. */
MinadoLayout *cli_draw_layout (const MinadoBoardOptions *options, int start, MinadoRandom *random,
                               GError **error);
