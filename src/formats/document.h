/* Whatever a file or the clipboard holds, in any format that Minado knows. */
#pragma once

#include "core/game.h"
#include "core/setup.h"

#define MINADO_MAX_FILE_MIB 128
#define MINADO_MAX_FILE_SIZE ((gsize)MINADO_MAX_FILE_MIB << 20)

typedef enum
{
  MINADO_DOCUMENT_LAYOUT,   /* mines, with nothing revealed */
  MINADO_DOCUMENT_PUZZLE,   /* mines, and some cells revealed */
  MINADO_DOCUMENT_POSITION, /* what a player sees, with no layout */
  MINADO_DOCUMENT_REPLAY,
} MinadoDocumentKind;

typedef struct
{
  MinadoDocumentKind kind;
  MinadoSetup *setup; /* always there; a replay's is its layout, all covered */
  MinadoGame *game;   /* a replay, with its cursor at the end; otherwise NULL */
  GPtrArray *games;   /* all that a set of replays holds, the first being `game`; or NULL */
  int start;          /* the safe cell to begin at, or MINADO_NO_CELL */
  gboolean has_more;  /* the text went on to other boards, which are left out */
} MinadoDocument;

/* Each takes its first argument. The game must have a layout. */
MinadoDocument *minado_document_new_setup (MinadoSetup *setup, int start);
MinadoDocument *minado_document_new_replay (MinadoGame *game);

/* A replay of a copy of the game, or what a puzzle now shows. Fails if it has not been dealt. */
MinadoDocument *minado_document_new_game (MinadoGame *game, GError **error);
void minado_document_free (MinadoDocument *self);

/* Tells the format from @name, which is NULL for pasted text, and from the bytes. Share codes are
 * read too. A message names the format and the cause. */
MinadoDocument *minado_document_read (const char *name, GBytes *bytes, GError **error);

/* Whether the name and the bytes leave room for a board that someone typed. */
gboolean minado_document_may_be_typed (const char *name, GBytes *bytes);

/* Writes the format that the extension of @name stands for: .mine, .mbf, .hex (MBF in hex), .in
 * (the contest's), .code (a share code), .evf or .minado. */
GBytes *minado_document_write (const MinadoDocument *self, const char *name, GError **error);

/* Its replays, as an array of MinadoGame. Fails if it has none. */
GPtrArray *minado_document_ref_games (const MinadoDocument *self, GError **error);

/* Whether the extension is that of a format with moves. */
gboolean minado_document_is_replay_name (const char *name);

/* The extensions that are read, without their dots, for a file chooser. NULL ends the list. */
const char *const *minado_document_extensions (void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MinadoDocument, minado_document_free)
