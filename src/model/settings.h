#pragma once

#include <gio/gio.h>

/* The preferences, kept for the life of the program. The schema beside the program is preferred to
 * the installed one. */
GSettings *minado_settings_get_shared (void);
