#pragma once

#include <gtk/gtk.h>

/* Asks which of @rivals, the MinadoReading of one typed board, was meant, and analyses that. */
void minado_ask_which_reading (GtkWindow *window, const GPtrArray *rivals);
