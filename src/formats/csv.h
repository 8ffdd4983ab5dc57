/* Comma-separated values, for spreadsheets. */
#pragma once

#include <glib.h>

/* Appends a field of someone's text, in such a way that no spreadsheet takes it for a formula. */
void minado_csv_add_text (GString *csv, const char *text);

/* Appends a number, with a decimal point in every language. */
void minado_csv_add_decimal (GString *csv, double value);
