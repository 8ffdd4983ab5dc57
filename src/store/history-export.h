/* Stored games as files of their own. */
#pragma once

#include "store/history.h"

/* Such as "dificil_won_52.340s_3bv150_2023-11-14_22-13-20_Zoë", with no extension. It is the same
 * in every language, and a plain file name on any system whatever the player is called. */
char *minado_history_file_stem (const MinadoGameSummary *game);

/* Saves the game in @folder under that name, in the format of @extension, such as "evf". It
 * replaces nothing: if the name is another file's, a number is added. It blocks. */
gboolean minado_history_export_game (const MinadoHistoryEntry *entry, GFile *folder,
                                     const char *extension, GError **error);
