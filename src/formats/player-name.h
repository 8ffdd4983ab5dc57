/* A player's name, as other programs' replays spell it. */
#pragma once

#include <glib.h>

/* The name as printable UTF-8. One that is not UTF-8 already is in @charset, or, where the format
 * states none and that is NULL, in the Windows code page of the user's language. */
char *minado_player_name_read (const char *name, gsize length, const char *charset);
