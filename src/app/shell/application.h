/* The one running instance: its actions, its command lines and its way out. */
#pragma once

#include "app/shell/window.h"

#define MINADO_TYPE_APPLICATION (minado_application_get_type ())
G_DECLARE_FINAL_TYPE (MinadoApplication, minado_application, MINADO, APPLICATION, AdwApplication)

#define MINADO_EXIT_BAD_USAGE 2

MinadoApplication *minado_application_new (void);

/* Makes the model and the window if need be, but does not show it. */
MinadoWindow *minado_application_get_window (MinadoApplication *self);
