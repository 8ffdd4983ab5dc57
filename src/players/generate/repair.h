/* Moving mines so that a playthrough that is stuck can go on. */
#pragma once

#include "players/generate/playthrough.h"

/* Changes @layout near where @play is stuck, keeping its mine total and the opening at @start, and
 * shows @play the new numbers. What it had opened before may no longer follow by logic, so only a
 * fresh playthrough proves the result. With @evenly it spends extra moves on keeping the mines
 * spread out, which the most crowded and the narrowest boards cannot afford. */
void minado_repair (MinadoLayout *layout, MinadoPlaythrough *play, int start, gboolean evenly,
                    MinadoRandom *random);
