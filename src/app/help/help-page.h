/* The pages that only inform. */
#pragma once

#include "app/page/page.h"

#define MINADO_TYPE_HELP_PAGE (minado_help_page_get_type ())
G_DECLARE_FINAL_TYPE (MinadoHelpPage, minado_help_page, MINADO, HELP_PAGE, MinadoPage)

MinadoPage *minado_how_to_play_new (void);
MinadoPage *minado_shortcuts_new (void);

/* The frame that they share: one scrolling column of groups, which the page owns. */
MinadoPage *minado_help_page_new (const char *title, AdwPreferencesPage **column);
