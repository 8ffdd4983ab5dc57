#include "game-fixture.h"

#include "app/play/puzzle-page.h"
#include "model/settings.h"
#include "support/boards.h"

static void
enter (Game *game)
{
  game->window = test_open_window ();
  game->page = test_page (game->window);
  game->view = minado_board_page_get_view (game->page);
}

void
test_game_set_up (Game *game, gconstpointer data)
{
  game->app = test_application ();
  game->settings = minado_settings_get_shared ();
  g_settings_set_boolean (game->settings, "help-warned", TRUE);
  enter (game);
}

void
test_game_tear_down (Game *game, gconstpointer data)
{
  test_desktop_reset ();
}

void
test_game_reopen (Game *game)
{
  gtk_window_close (game->window);
  test_settle ();
  enter (game);
}

void
test_game_enter_puzzle (Game *game)
{
  test_wait_until (MINADO_IS_PUZZLE_PAGE (test_page (game->window)));
  enter (game);
}

MinadoSession *
test_game_session (Game *game)
{
  return minado_session_page_get_session (game->page);
}

MinadoTabuleiro *
test_game_board (Game *game)
{
  return minado_session_get_board (test_game_session (game));
}

MinadoGame *
test_game_model (Game *game)
{
  return minado_session_get_game (test_game_session (game));
}

MinadoAssists
test_game_assists (Game *game)
{
  return minado_game_get_notes (test_game_model (game))->assists;
}

MinadoSessionState
test_game_state (Game *game)
{
  return minado_session_get_state (test_game_session (game));
}

void
test_game_play_layout (Game *game, const char *rows)
{
  g_autoptr (MinadoSetup) setup = test_setup (rows);

  minado_current_game_play_layout (minado_model_get_current_game (test_model ()), setup->layout,
                                   MINADO_NO_CELL);
  test_settle ();
}

void
test_game_click (Game *game, int row, int col, guint button)
{
  test_click (test_cell (game->view, row, col), button);
}

const MinadoCellLook *
test_game_look (Game *game, int row, int col)
{
  return test_look_of (test_cell (game->view, row, col));
}

void
test_game_win (Game *game)
{
  const MinadoLayout *layout = minado_game_get_layout (test_game_model (game));

  for (int cell = 0; cell < minado_shape_cells (&layout->shape); cell++)
    if (!minado_layout_is_mine (layout, cell))
      {
        test_point_at (test_button_of (game->view, cell), 0.5, 0.5);
        test_press (LEFT);
        test_release (LEFT);
      }
  test_wait_until (test_game_state (game) == MINADO_SESSION_WON);
}

gboolean
test_game_shows (Game *game, const char *text)
{
  return test_find (game->window, GTK_TYPE_LABEL, text) != NULL;
}

gboolean
test_game_action_is_on (Game *game, const char *name)
{
  g_autoptr (GVariant) state = g_action_group_get_action_state (game->window, name);
  return g_variant_get_boolean (state);
}

char *
test_write_file (const char *name, const char *contents)
{
  char *path = g_build_filename (g_get_user_data_dir (), "minado", name, NULL);
  g_autofree char *folder = g_path_get_dirname (path);

  g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);
  g_assert_true (g_file_set_contents (path, contents, -1, NULL));
  return path;
}
