/* For tests that start the program itself, and see it only from outside. */
#pragma once

#include <gio/gio.h>

/* Writes a file under the test's own home, and returns its path. */
char *test_write_home_file (const char *name, const char *text);

/* Whether the stored games, as `minado-cli history --json` lists them, hold @text. */
gboolean test_history_has (const char *text);
