/* The files that commands read, where "-" is standard input. */
#pragma once

#include "cli/cli.h"
#include "formats/board-reader.h"
#include "formats/document.h"

gboolean cli_is_standard (const char *path);

/* Standard input is read no further than the line that is needed. */
MinadoBoardReader *cli_open_boards (const char *path, MinadoSyntax syntax, GError **error);

/* A file in any format. It warns of further boards, which are left out. */
MinadoDocument *cli_open_document (const char *path, GError **error);

/* The same for a board to play on: a position is refused. */
MinadoDocument *cli_open_layout (const char *path, GError **error);

/* Says the error's message after the name of the file. */
CliStatus cli_fail_in (const char *path, const GError *error);
