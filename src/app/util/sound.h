/* The game's sounds. */
#pragma once

typedef enum
{
  MINADO_SOUND_OPEN,
  MINADO_SOUND_CASCADE,
  MINADO_SOUND_FLAG,
  MINADO_SOUND_UNFLAG,
  MINADO_SOUND_LOSS,
  MINADO_SOUND_WIN,
  MINADO_SOUND_RECORD,
  MINADO_N_SOUNDS,
} MinadoSound;

/* Returns at once. Does nothing unless the "sound" setting is on, there is a device, and the build
 * has libcanberra. */
void minado_sound_play (MinadoSound sound);
