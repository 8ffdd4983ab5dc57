/* The program of `bench --player`: it gets `.mine` text, and answers as `analyze --json` does. */
#pragma once

#include "cli/child.h"
#include "core/position.h"

/* A MinadoRivalFunc, whose data is a CliChild. */
gboolean cli_rival_choose (const MinadoPosition *position, GArray *cells, gpointer child,
                           GCancellable *cancellable, GError **error);
