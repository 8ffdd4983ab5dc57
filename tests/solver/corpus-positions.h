/* The corpus's positions, with their exact probabilities. */
#pragma once

#include "core/position.h"

typedef struct
{
  MinadoPosition *position;
  double *probability; /* 0 where revealed */
} TestKnownPosition;

/* Of TestKnownPosition, from a file like positions.jsonl. */
GPtrArray *test_read_known_positions (const char *path);
