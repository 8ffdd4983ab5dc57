/* ZiNi: the clicks of a greedy player who knows the layout, and who flags and chords wherever that
 * saves any. docs/competition.md gives the rule. */
#pragma once

#include "core/layout.h"

typedef struct
{
  int greedy;
  int human; /* it clicks every opening first, and chords only numbers that are already open */
} MinadoZini;

MinadoZini minado_zini_count (const MinadoLayout *layout);
