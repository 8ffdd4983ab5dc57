#pragma once

#include <gio/gio.h>

/* The preferences, with the schema beside the program preferred to the installed one. The caller
 * owns the reference. */
GSettings *minado_settings_new (void);

/* The same, kept for the life of the program. */
GSettings *minado_settings_get_shared (void);
