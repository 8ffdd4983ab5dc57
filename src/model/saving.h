/* Saves a file that the player named, through the writer: it is finished even if the window closes,
 * and the writer tells of a failure. */
#pragma once

#include "formats/document.h"
#include "model/writer.h"
#include "store/history.h"

/* Called if it was saved and @owner is still there. */
typedef void (*MinadoSavedFunc) (GObject *owner, GFile *file);

/* These take @text and @document. A document's format follows the file's name. */
void minado_save_text (MinadoWriter *writer, GFile *file, char *text, MinadoSavedFunc saved,
                       GObject *owner);
void minado_save_document (MinadoWriter *writer, GFile *file, MinadoDocument *document,
                           MinadoSavedFunc saved, GObject *owner);

/* As a table for spreadsheets. */
void minado_save_table (MinadoWriter *writer, GFile *file, MinadoHistory *games,
                        MinadoSavedFunc saved, GObject *owner);
