/* The kinds of game that a player chooses from: levels and first-move rules. */
#pragma once

#include "core/shape.h"
#include "minado-game.h"

typedef enum
{
  MINADO_LEVEL_CUSTOM,
  MINADO_LEVEL_FACIL,
  MINADO_LEVEL_MEDIO,
  MINADO_LEVEL_DIFICIL,
} MinadoLevel;

/* Fácil's for anything but the three levels. */
MinadoShape minado_level_shape (MinadoLevel level);
MinadoLevel minado_level_of_shape (const MinadoShape *shape);

/* "facil", "medio", "dificil" or "custom". */
const char *minado_level_id (MinadoLevel level);

/* "Fácil (Easy)" in English, "Fácil" in Portuguese. */
const char *minado_level_name (MinadoLevel level);

/* Reads one of the three levels: its name in either language, with or without accents and in any
 * case, or its number. */
gboolean minado_level_parse (const char *text, MinadoLevel *level);

/* The level's name, or "20×30, 120 mines". */
char *minado_shape_describe (const MinadoShape *shape);

/* "safe", "opening" or "no-guess". */
const char *minado_first_move_id (MinadoFirstMove rule);
const char *minado_first_move_name (MinadoFirstMove rule);
gboolean minado_first_move_parse (const char *text, MinadoFirstMove *rule);
