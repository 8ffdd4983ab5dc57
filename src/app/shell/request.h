/* What a command line asks of the window. */
#pragma once

#include "core/board-options.h"

typedef struct
{
  gboolean wants_version;
  gboolean wants_new_game;
  MinadoBoardOptions board;
  char *file; /* or NULL */
} MinadoRequest;

/* With @may_exit, --help prints the options and exits. */
gboolean minado_request_parse (MinadoRequest *self, char **arguments, gboolean may_exit,
                               GError **error);
void minado_request_clear (MinadoRequest *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (MinadoRequest, minado_request_clear)
