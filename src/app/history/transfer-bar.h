/* An import or an export of replays, under way on another thread, with its progress and a button to
 * cancel it. The bar is out of sight otherwise. One runs at a time.
 *
 * Signal "finished" (const MinadoTransferReport *), after a cancelled one too. */
#pragma once

#include "store/history.h"

#include <adwaita.h>

#define MINADO_TYPE_TRANSFER_BAR (minado_transfer_bar_get_type ())
G_DECLARE_FINAL_TYPE (MinadoTransferBar, minado_transfer_bar, MINADO, TRANSFER_BAR, AdwBin)

typedef struct
{
  char *summary;
  GString *problems; /* a paragraph for each file or game that was left out, with its cause */
  guint n_problems;
  gboolean has_category;
  MinadoCategory category; /* where imported games can be seen */
} MinadoTransferReport;

/* @files is a list of GFile, which may be folders. */
void minado_transfer_bar_import (MinadoTransferBar *self, GListModel *files);
void minado_transfer_bar_export (MinadoTransferBar *self, MinadoHistory *games, GFile *folder,
                                 const char *extension);

gboolean minado_transfer_bar_is_busy (MinadoTransferBar *self);
