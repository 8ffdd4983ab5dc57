/* A row of any list: a title with a value at its end, and a note under both. */
#pragma once

#include <adwaita.h>

#define MINADO_TYPE_ROW (minado_row_get_type ())
G_DECLARE_FINAL_TYPE (MinadoRow, minado_row, MINADO, ROW, AdwPreferencesRow)

/* All but the title may be left 0. */
typedef struct
{
  const char *title;
  const char *value;
  const char *note;
  const char *action; /* detailed, as "win.drill('1-2')" */
  const char *offer;  /* names the action, beside the note; a row with no value has an arrow */
  gboolean is_done;   /* a tick takes the place of the arrow */
  const char *spoken; /* in place of the title, the value and the note */
} MinadoRowContent;

MinadoRow *minado_row_new (const MinadoRowContent *content);
void minado_row_show (MinadoRow *self, const MinadoRowContent *content);

/* Before the title, and after the value. */
void minado_row_add_prefix (MinadoRow *self, GtkWidget *widget);
void minado_row_add_suffix (MinadoRow *self, GtkWidget *widget);

/* For a value that changes too often for a label. */
void minado_row_set_value_widget (MinadoRow *self, GtkWidget *widget);

/* A bar under the title, from 0 to 1. */
void minado_row_set_share (MinadoRow *self, double share);

/* A list for such rows, which a screen reader calls @name. */
GtkListBox *minado_row_list_new (const char *name);

/* A label that wraps, in the CSS class @style, for a title over or between lists. */
GtkLabel *minado_row_label_new (const char *text, const char *style);
