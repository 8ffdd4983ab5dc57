/* Where the monkey's program runs. Random input in a file chooser saves, renames and trashes files,
 * so the kernel (Landlock) holds the program to a scratch folder: it can change nothing outside it,
 * list no folder that leads out of it, and start no other program. It has no bus, and root runs it
 * as nobody. */
#pragma once

#include <gio/gio.h>

typedef struct
{
  char *scratch;
  char *home; /* all that a file chooser can list, and the working directory */
  char *data; /* XDG_DATA_HOME */
  char *log;  /* the program's standard error */
} Cage;

gboolean cage_is_available (void);

void cage_init (Cage *self);
/* Deletes the scratch folder. */
void cage_clear (Cage *self);

/* Copies a file of tests/formats/fixtures to @name in @folder, over whatever is there. */
void cage_put (const char *fixture, const char *folder, const char *name);

/* Starts a program there, preloading monkey-watch.c if the build has it as a module. The caller
 * reaps it. */
GPid cage_spawn (const Cage *self, const char *const *argv);
