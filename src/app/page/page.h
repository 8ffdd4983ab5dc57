/* One screen of the window: a place, or something that slides in over one. It has its own header,
 * menu and toasts, so its actions and keys are its own, and work only while it is in view.
 *
 * Properties, for a subclass's template:
 *   "title", "subtitle"           in the header of a page that slides in; the title names the
 * window "content"                     the widget under the header "header-start", "header-end"
 * widgets in the header "menu"                        the GMenuModel that heads the main menu
 *   "first-focus"                 the widget that takes the focus on arrival */
#pragma once

#include <adwaita.h>

#define MINADO_TYPE_PAGE (minado_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (MinadoPage, minado_page, MINADO, PAGE, AdwBin)

struct _MinadoPageClass
{
  AdwBinClass parent_class;

  /* Each may be NULL. The first two are called as it comes into view and goes out of it. */
  void (*entered) (MinadoPage *self);
  void (*left) (MinadoPage *self);
  /* Escape, and the window's closing: TRUE if the page has dealt with it. */
  gboolean (*escape) (MinadoPage *self);
  gboolean (*close_request) (MinadoPage *self);
};

const char *minado_page_get_title (MinadoPage *self);
GtkWindow *minado_page_get_window (gpointer self);

/* Takes @toast, and has it spoken. */
void minado_page_add_toast (gpointer self, AdwToast *toast);
void minado_page_tell (gpointer self, const char *text);

/* Binds each of @keys, such as "F2|<Control>n", to an action, such as "win.level::facil". */
void minado_page_class_bind (gpointer klass, const char *keys, const char *detailed_action);

/* The header at its widest, with the switcher in it. */
GtkRequisition minado_page_get_header_size (MinadoPage *self);

/* For the window: the widget that has the focus now gets it back on the next arrival. */
void minado_page_keep_focus (MinadoPage *self);

/* For the window: gives the header the switcher, or else a way back. */
void minado_page_set_up (MinadoPage *self, gboolean is_place);
