#include "app/windows.h"

#include "app/common/dialogs.h"
#include "app/history/history-window.h"
#include "app/puzzles/editor.h"
#include "app/puzzles/picker.h"
#include "app/replay/replay-window.h"
#include "app/velha/velha-window.h"
#include "app/window/study-window.h"
#include "core/i18n.h"
#include "store/solved-puzzles.h"

static gpointer
find_window (GtkApplication *app, GType type)
{
  for (const GList *each = gtk_application_get_windows (app); each != NULL; each = each->next)
    if (G_TYPE_CHECK_INSTANCE_TYPE (each->data, type))
      return each->data;
  return NULL;
}

static void
present (GtkApplication *app, gpointer window)
{
  gtk_window_set_application (window, app);
  gtk_window_present (window);
}

static void
play_on_cb (GtkApplication *app, MinadoGame *game, guint n_moves)
{
  MinadoGameWindow *window = minado_get_game_window (app);

  minado_game_window_play_on (window, game, n_moves);
  present (app, window);
}

static void
show_replay (GtkApplication *app, MinadoGame *game, const char *name)
{
  GtkWindow *window = minado_replay_window_new (game, name);

  g_signal_connect_swapped (window, "play-on", G_CALLBACK (play_on_cb), app);
  present (app, window);
}

static void
review_cb (GtkApplication *app, MinadoGame *game)
{
  show_replay (app, game, NULL);
}

static void
show_history_cb (GtkApplication *app, const MinadoCategory *category, GtkWindow *game)
{
  GtkWindow *window = find_window (app, MINADO_TYPE_HISTORY_WINDOW);

  if (window != NULL)
    minado_history_window_show_category (MINADO_HISTORY_WINDOW (window), category);
  else
    {
      window = minado_history_window_new (game, category);
      g_signal_connect_swapped (window, "open-replay", G_CALLBACK (review_cb), app);
    }
  present (app, window);
}

MinadoGameWindow *
minado_get_game_window (GtkApplication *app)
{
  MinadoGameWindow *window = find_window (app, MINADO_TYPE_GAME_WINDOW);

  if (window == NULL)
    {
      window = minado_game_window_new (app);
      g_signal_connect_swapped (window, "review", G_CALLBACK (review_cb), app);
      g_signal_connect_swapped (window, "show-history", G_CALLBACK (show_history_cb), app);
    }
  return window;
}

static void show_study (GtkApplication *app, const MinadoSetup *setup, const char *name,
                        const char *id);

static void
show_editor (GtkApplication *app, const MinadoSetup *puzzle)
{
  GtkWindow *window = minado_puzzle_editor_new (puzzle);

  g_signal_connect_swapped (window, "play-puzzle", G_CALLBACK (show_study), app);
  present (app, window);
}

static void
new_puzzle_cb (GtkApplication *app)
{
  show_editor (app, NULL);
}

static MinadoPuzzlePicker *
get_picker (GtkApplication *app)
{
  GtkWindow *window = find_window (app, MINADO_TYPE_PUZZLE_PICKER);

  if (window == NULL)
    {
      window = minado_puzzle_picker_new ();
      g_signal_connect_swapped (window, "play-puzzle", G_CALLBACK (show_study), app);
      g_signal_connect_swapped (window, "edit-puzzle", G_CALLBACK (new_puzzle_cb), app);
      present (app, window);
    }
  return MINADO_PUZZLE_PICKER (window);
}

void
minado_show_puzzles (GtkApplication *app)
{
  present (app, get_picker (app));
}

static void
solved_cb (GtkApplication *app, MinadoStudyWindow *window)
{
  const char *id = minado_study_window_get_id (window);
  MinadoPuzzlePicker *picker = find_window (app, MINADO_TYPE_PUZZLE_PICKER);
  g_autoptr (GError) error = NULL;

  if (id != NULL && !minado_solved_puzzles_add (id, &error))
    minado_play_window_add_toast (MINADO_PLAY_WINDOW (window), minado_toast_new (error->message));
  if (picker != NULL)
    minado_puzzle_picker_refresh (picker);
}

static void
next_puzzle_cb (GtkApplication *app, MinadoStudyWindow *window)
{
  minado_puzzle_picker_play_next (get_picker (app), minado_study_window_get_id (window));
  gtk_window_close (GTK_WINDOW (window));
}

static void
show_study (GtkApplication *app, const MinadoSetup *setup, const char *name, const char *id)
{
  MinadoStudyWindow *window = minado_study_window_new (setup, name, id);

  g_signal_connect_swapped (window, "solved", G_CALLBACK (solved_cb), app);
  g_signal_connect_swapped (window, "next", G_CALLBACK (next_puzzle_cb), app);
  g_signal_connect_swapped (window, "edit", G_CALLBACK (show_editor), app);
  present (app, window);
}

void
minado_show_document (GtkApplication *app, const MinadoDocument *document, const char *name)
{
  minado_session_note_shown (
      minado_play_window_get_session (MINADO_PLAY_WINDOW (minado_get_game_window (app))),
      document->setup->layout);
  switch (document->kind)
    {
    case MINADO_DOCUMENT_LAYOUT:
      minado_game_window_play_layout (minado_get_game_window (app), document->setup->layout,
                                      document->start);
      present (app, minado_get_game_window (app));
      break;
    case MINADO_DOCUMENT_PUZZLE:
    case MINADO_DOCUMENT_POSITION:
      show_study (app, document->setup, name, NULL);
      break;
    case MINADO_DOCUMENT_REPLAY:
      show_replay (app, document->game, name);
      return;
    }

  MinadoPlayWindow *window =
      find_window (app, document->kind == MINADO_DOCUMENT_LAYOUT ? MINADO_TYPE_GAME_WINDOW
                                                                 : MINADO_TYPE_STUDY_WINDOW);
  if (document->has_more)
    minado_play_window_add_toast (
        window, minado_toast_new (_ ("There are several boards there. This is the first.")));
}

void
minado_show_velha (GtkApplication *app)
{
  MinadoGameWindow *game = find_window (app, MINADO_TYPE_GAME_WINDOW);
  GtkWindow *window = find_window (app, MINADO_TYPE_VELHA_WINDOW);

  if (game != NULL)
    minado_game_window_pause (game);
  present (app, window != NULL ? window : minado_velha_window_new ());
}
