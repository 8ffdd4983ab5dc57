/* The window's size: as the player left it, or fitted to a board. Fitting goes as far as the screen
 * allows, and leaves a maximised or tiled window alone. */
#pragma once

#include "app/page/board-page.h"

/* The saved size; or, the first time, the one that fits @page. */
void minado_sizing_restore (MinadoBoardPage *page);
void minado_sizing_save (GtkWindow *window);

void minado_sizing_fit (MinadoBoardPage *page);

/* For a page that is only visited: grows the window if its board would be cramped, and gives the
 * room back unless the player has resized the window since. The board and its card have @share of
 * the width. */
void minado_sizing_borrow (MinadoBoardPage *page, double share);
void minado_sizing_give_back (GtkWindow *window);
