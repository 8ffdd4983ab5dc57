/* GTK 4.8 gives a screen reader "_Save Save" for a button with a mnemonic, "GtkImage" for one with
 * an icon, and the type's name for whatever has no label. */
#pragma once

#include <gtk/gtk.h>

/* Mends those names in and under @widget. A button with an icon alone is named by its tooltip. */
void minado_mend_names (GtkWidget *widget);

/* From this call on, each window is mended as it is shown. */
void minado_mend_names_of_windows (void);

/* GTK holds back what was set on @widget until just after it first has the focus, and Orca then
 * says its description, or a pressed tab, a second time. This sends it now. */
void minado_publish (GtkWidget *widget);

void minado_set_name (GtkAccessible *widget, const char *name);

/* Sets the @image and the name of a button that plays and pauses. A change is spoken once. */
void minado_show_playing (GtkButton *button, GtkImage *image, gboolean playing, const char *name);
