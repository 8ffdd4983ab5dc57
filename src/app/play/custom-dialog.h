/* Asks for a board's size and mines. It cannot accept an impossible board.
 *
 * Signal: "chosen" (const MinadoShape *). */
#pragma once

#include "core/shape.h"

#include <adwaita.h>

#define MINADO_TYPE_CUSTOM_DIALOG (minado_custom_dialog_get_type ())
G_DECLARE_FINAL_TYPE (MinadoCustomDialog, minado_custom_dialog, MINADO, CUSTOM_DIALOG, AdwWindow)

GtkWindow *minado_custom_dialog_new (GtkWindow *parent, const MinadoShape *shape);
