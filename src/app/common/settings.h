#pragma once

#include <gio/gio.h>

/* The preferences, with the schema beside the program preferred to the installed one. The caller
 * owns the reference. */
GSettings *minado_settings_new (void);
