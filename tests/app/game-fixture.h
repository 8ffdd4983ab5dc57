/* The whole application, with its window open and nothing stored, but already warned about help. */
#pragma once

#include "app/play/play-page.h"
#include "support/desktop.h"

#define LEFT GDK_BUTTON_PRIMARY
#define MIDDLE GDK_BUTTON_MIDDLE
#define RIGHT GDK_BUTTON_SECONDARY

typedef struct
{
  GtkApplication *app;
  gpointer window;
  gpointer page; /* the game's, or a puzzle's */
  MinadoBoardView *view;
  GSettings *settings;
} Game;

void test_game_set_up (Game *game, gconstpointer data);
void test_game_tear_down (Game *game, gconstpointer data);
#define test_game_add(path, func)                                                                  \
  g_test_add (path, Game, NULL, test_game_set_up, func, test_game_tear_down)

/* Closes the window and opens it again, as quitting and starting would. */
void test_game_reopen (Game *game);

/* Points the fixture at the puzzle or position that has just been opened. */
void test_game_enter_puzzle (Game *game);

MinadoSession *test_game_session (Game *game);
MinadoTabuleiro *test_game_board (Game *game);
MinadoGame *test_game_model (Game *game);
MinadoAssists test_game_assists (Game *game);
MinadoSessionState test_game_state (Game *game);

/* Starts a game on the mines of a test_setup() text. */
void test_game_play_layout (Game *game, const char *rows);
void test_game_click (Game *game, int row, int col, guint button);
const MinadoCellLook *test_game_look (Game *game, int row, int col);

/* Clicks every safe cell of a game that has begun. */
void test_game_win (Game *game);

gboolean test_game_shows (Game *game, const char *text);
gboolean test_game_action_is_on (Game *game, const char *name);

/* Writes a file in the test's own home, and returns its path. */
char *test_write_file (const char *name, const char *contents);
