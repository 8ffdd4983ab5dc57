/* Lines of text, with any line end: in UTF-8, or in what a byte-order mark declares. A byte that is
 * not valid there counts as a space. Every text format reads through this. */
#pragma once

#include <gio/gio.h>

#define MINADO_MAX_LINE_MIB 1

typedef struct _MinadoTextReader MinadoTextReader;

/* Each takes a reference to its argument. */
MinadoTextReader *minado_text_reader_new (GInputStream *stream);
MinadoTextReader *minado_text_reader_new_for_bytes (GBytes *bytes);

/* For a piece of a text that was read before. */
MinadoTextReader *minado_text_reader_new_for_lines (const char *lines, gint64 first_line);
void minado_text_reader_free (MinadoTextReader *self);

/* The next line that is not blank, as UTF-8 without the space around it, valid until the next
 * call. NULL at the end, where @error stays unset. It never waits for more than the line's end.
 * A zero byte is an error. */
const char *minado_text_reader_next (MinadoTextReader *self, GError **error);

/* The same for any line, blank or not, with its spaces. */
const char *minado_text_reader_next_as_typed (MinadoTextReader *self, GError **error);

/* The last line with its invalid bytes still in it. */
const char *minado_text_reader_get_bytes (const MinadoTextReader *self);

/* Ends the message of @error, if it is set, with the advice to save the text as UTF-8, if it had
 * invalid or zero bytes. */
void minado_text_reader_advise (const MinadoTextReader *self, GError **error);

/* The number of the last line read, from 1. */
gint64 minado_text_reader_line (const MinadoTextReader *self);

/* All the lines, each ended by "\n". Zero bytes are spaces here, so that what a crash left of a
 * file can still be used. */
char *minado_text_reader_read_rest (MinadoTextReader *self, GError **error);
char *minado_text_read_all (GBytes *bytes, GError **error);

/* Spells in ASCII what word processors and keyboards put in its place, such as no-break spaces,
 * full-width digits and "…", and drops invisible characters. */
char *minado_text_simplify (const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (MinadoTextReader, minado_text_reader_free)
