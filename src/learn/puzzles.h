/* The puzzles that come with the game, by their index: from the first lesson to the hardest. */
#pragma once

#include "core/setup.h"

#define MINADO_N_PUZZLES 30
#define MINADO_N_PUZZLE_GRADES 4

/* An array of MinadoSetup. */
GPtrArray *minado_puzzles_load (void);

/* The name under which one is stored as solved; and its translated title. */
char *minado_puzzles_id (guint index);
char *minado_puzzles_title (guint index);

guint minado_puzzles_grade_of (guint index);
const char *minado_puzzles_grade_name (guint grade);

/* A new one, about as hard as those of @grade. It takes well under a millisecond. */
MinadoSetup *minado_puzzles_make (guint grade);
