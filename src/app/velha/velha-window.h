/* Jogo da Velha in a window: a match, its grid of buttons and its score. */
#pragma once

#include <adwaita.h>

#define MINADO_TYPE_VELHA_WINDOW (minado_velha_window_get_type ())
G_DECLARE_FINAL_TYPE (MinadoVelhaWindow, minado_velha_window, MINADO, VELHA_WINDOW, AdwWindow)

GtkWindow *minado_velha_window_new (void);
