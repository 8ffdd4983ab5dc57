/* Saving a replay, or its board, where the player chooses. */
#pragma once

#include "core/record.h"

#include <adwaita.h>

/* Suggests a name with @extension; the one that is typed decides the format. Copies the record. */
void minado_replay_save_as (GtkWindow *window, AdwToastOverlay *toasts, const MinadoRecord *record,
                            const char *extension);
