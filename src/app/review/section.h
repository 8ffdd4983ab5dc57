/* A part of the review's summary that works out nothing until the player opens it, and is open or
 * closed as it was last left. */
#pragma once

#include "app/review/playback.h"
#include "model/job.h"

#include <adwaita.h>

#define MINADO_TYPE_SECTION (minado_section_get_type ())
G_DECLARE_DERIVABLE_TYPE (MinadoSection, minado_section, MINADO, SECTION, AdwBin)

struct _MinadoSectionClass
{
  AdwBinClass parent_class;

  /* A subclass sets `run`, whose input is a copy of the game at its end, and `free_result`. */
  MinadoJob job;
  /* Then, once. @result stays the section's. */
  void (*fill) (MinadoSection *self, GtkBox *box, gpointer result);
};

/* @key is the boolean preference that holds whether it is open. */
GtkWidget *minado_section_new (GType type, MinadoPlayback *playback, const char *title,
                               const char *key);
MinadoPlayback *minado_section_get_playback (MinadoSection *self);

/* For `fill`: a list, under @heading unless that is NULL. */
GtkListBox *minado_section_add_list (GtkBox *box, const char *heading);

/* In place of gtk_expander_set_child(). */
void minado_section_fold (GtkExpander *expander, GtkWidget *child);
