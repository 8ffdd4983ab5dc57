/* Translations. Include this header for _(), N_(), C_() and minado_ngettext(). */
#pragma once

#include "config.h"

#include <glib/gi18n-lib.h>

#define minado_ngettext(singular, plural, n)                                                       \
  g_dngettext (GETTEXT_PACKAGE, singular, plural, (gulong)(n))

/* For library code that speaks: finds the catalogue, and leaves the caller's locale alone. */
void minado_i18n_bind (void);

/* For main(): also adopts the user's locale, or its language alone where it is not generated.
 * Call gtk_disable_setlocale() too, or GTK would undo that. */
void minado_i18n_init (void);

/* A path relative to the running program, or NULL if nothing is there. It lets the programs run
 * from the build folder, or from a prefix that was moved. */
char *minado_path_beside_program (const char *relative);
