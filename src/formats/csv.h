/* Comma-separated values, for spreadsheets. */
#pragma once

#include <glib.h>

/* Without the byte-order mark, some spreadsheets garble accented names. */
#define MINADO_CSV_START "\xEF\xBB\xBF"

typedef enum
{
  MINADO_FIELD_NONE,
  MINADO_FIELD_INTEGER,
  MINADO_FIELD_DECIMAL,
  MINADO_FIELD_CHANCE, /* a decimal with more digits */
  MINADO_FIELD_BOOLEAN,
  MINADO_FIELD_WORD, /* Minado's own, which needs no quoting */
  MINADO_FIELD_TEXT, /* someone's, which no spreadsheet must take for a formula */
} MinadoFieldKind;

typedef struct
{
  const char *column;
  MinadoFieldKind kind;
  double number;
  const char *text;
} MinadoField;

typedef void (*MinadoFieldFunc) (const MinadoField *field, gpointer data);

/* These append to @csv, a GString, the same in every language. */
void minado_csv_add_heading (const MinadoField *field, gpointer csv);
void minado_csv_add_field (const MinadoField *field, gpointer csv);
void minado_csv_end_row (GString *csv);
