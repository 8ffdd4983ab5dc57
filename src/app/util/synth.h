/* Makes the sounds, each from a few struck notes. */
#pragma once

#include "app/util/sound.h"

#include <glib.h>

/* A WAV file: one channel of 16 bits. */
GBytes *minado_synth_render (MinadoSound sound);
