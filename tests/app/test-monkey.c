/* Seeded random input across the whole program, with the AI and generation running. It passes if
 * nothing warns or sticks. MINADO_MONKEY_EVENTS and MINADO_MONKEY_SEED make a longer or
 * another run. */
#include "app/util/dialogs.h"
#include "game-fixture.h"

/* leaks.supp knows GTK's own leaks by their stacks, which only the slow unwinder finds. */
const char *
__asan_default_options (void)
{
  return "fast_unwind_on_malloc=0:malloc_context_size=10";
}

static guint64
number_from_environment (const char *name, guint64 fallback)
{
  return g_getenv (name) != NULL ? g_ascii_strtoull (g_getenv (name), NULL, 10) : fallback;
}

static void
send_key (MinadoRandom *random)
{
  static const guint plain[] = { GDK_KEY_Left,   GDK_KEY_Right, GDK_KEY_Up,    GDK_KEY_Down,
                                 GDK_KEY_Home,   GDK_KEY_End,   GDK_KEY_space, GDK_KEY_space,
                                 GDK_KEY_Return, GDK_KEY_Tab,   GDK_KEY_Tab,   GDK_KEY_Escape,
                                 GDK_KEY_f,      GDK_KEY_h,     GDK_KEY_h,     GDK_KEY_o,
                                 GDK_KEY_p,      GDK_KEY_3,     GDK_KEY_F2,    GDK_KEY_F10 };
  static const guint with_control[] = { GDK_KEY_z,     GDK_KEY_z, GDK_KEY_y, GDK_KEY_r,
                                        GDK_KEY_i,     GDK_KEY_e, GDK_KEY_c, GDK_KEY_v,
                                        GDK_KEY_1,     GDK_KEY_2, GDK_KEY_3, GDK_KEY_equal,
                                        GDK_KEY_minus, GDK_KEY_0 };
  gboolean control = minado_random_below (random, 4) == 0;
  guint key = control ? with_control[minado_random_below (random, G_N_ELEMENTS (with_control))]
                      : plain[minado_random_below (random, G_N_ELEMENTS (plain))];

  if (control)
    test_key_state (GDK_KEY_Control_L, TRUE);
  test_key_state (key, TRUE);
  test_key_state (key, FALSE);
  if (control)
    test_key_state (GDK_KEY_Control_L, FALSE);
}

/* Below the header bar, where a drag would hand the pointer to the window manager. */
static void
send_pointer (MinadoRandom *random, GtkWindow *window)
{
  test_point_at (window, 0.04 + minado_random_below (random, 920) / 1000.0,
                 0.16 + minado_random_below (random, 800) / 1000.0);

  guint button = 1 + MAX (0, minado_random_below (random, 7) - 2);
  test_press (button);
  if (minado_random_below (random, 8) != 0)
    test_release (button);
}

static void
open_something (Game *game, MinadoRandom *random)
{
  static const char *const window_actions[] = { "best-times", "custom-board", "no-guess",
                                                "ai-plays", "review" };
  static const char *const app_actions[] = { "velha",       "puzzles",     "puzzles",
                                             "preferences", "how-to-play", "first-lesson" };
  int choice = minado_random_below (random, 14);

  if (choice < 5)
    g_action_group_activate_action (game->window, window_actions[choice], NULL);
  else if (choice < 11)
    g_action_group_activate_action (G_ACTION_GROUP (game->app), app_actions[choice - 5], NULL);
  else if (choice == 11)
    g_action_group_activate_action (game->window, "editor", NULL);
  else if (choice == 12)
    g_action_group_activate_action (game->window, "drill", g_variant_new_string (""));
  else
    g_action_group_activate_action (game->window, "daily", NULL);
}

/* These stand in for the file chooser: the monkey must save nothing. */
void
minado_choose_file_to_open (GtkWidget *asker, const char *title, const char *kind,
                            const char *const *extensions, MinadoFileChosenFunc chosen)
{
}

void
minado_choose_files_to_open (GtkWidget *asker, const char *title, const char *kind,
                             const char *const *extensions, MinadoFilesChosenFunc chosen)
{
}

void
minado_choose_folder (GtkWidget *asker, const char *title, MinadoFilesChosenFunc chosen)
{
}

void
minado_choose_file_to_save (GtkWidget *asker, const char *title, const char *suggested_name,
                            MinadoFileChosenFunc chosen)
{
}

/* The newest window, which is the one on top. */
static GtkWindow *
pick_window (void)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = g_list_model_get_n_items (windows); i > 0; i--)
    {
      g_autoptr (GtkWindow) window = g_list_model_get_item (windows, i - 1);
      if (gtk_widget_get_mapped (GTK_WIDGET (window)))
        return window;
    }
  return NULL;
}

static void
let_go (void)
{
  for (guint button = 1; button <= 5; button++)
    test_release (button);
  test_settle ();
}

static void
back_to_the_game (Game *game)
{
  for (GtkWindow *window = pick_window (); window != NULL && window != game->window;
       window = pick_window ())
    gtk_window_destroy (window);
  test_keys ("Escape");
  test_present (game->window);
  test_go_to (game->window, MINADO_PLACE_PLAY);
  test_settle ();
}

static void
assert_nothing_pressed (Game *game)
{
  test_point_at (game->view, 0.5, 0.5);
  test_settle ();
  for (int cell = 0; cell < minado_shape_cells (minado_game_get_shape (test_game_model (game)));
       cell++)
    {
      MinadoCellButton *button = test_button_of (game->view, cell);
      g_assert_true (button == NULL || !test_look_of (button)->pressed);
    }
}

static void
test_random_input (Game *game, gconstpointer data)
{
  const int burst = 10;
  const int bursts_in_a_visit = 15;
  MinadoRandom random = minado_random_new (number_from_environment ("MINADO_MONKEY_SEED", 1));
  guint64 n_visits =
      number_from_environment ("MINADO_MONKEY_EVENTS", 2400) / burst / bursts_in_a_visit + 1;

  /* GTK 4.8 leaks a task whenever it is asked to paste from an empty clipboard. */
  g_object_set (gtk_settings_get_default (), "gtk-enable-primary-paste", FALSE, NULL);
  gdk_clipboard_set_text (gtk_widget_get_clipboard (game->window), "3x2x2\n1HH\nHHH\n");
  g_settings_set_int (game->settings, "ai-pace", 4);
  for (guint64 visit = 0; visit < n_visits; visit++)
    {
      open_something (game, &random);
      test_settle ();
      for (int i = 0; i < bursts_in_a_visit; i++)
        {
          GtkWindow *window = pick_window ();

          for (int event = 0; event < burst && window != NULL; event++)
            if (minado_random_below (&random, 5) < 2)
              send_key (&random);
            else
              send_pointer (&random, window);
          test_settle ();
        }
      let_go ();
      back_to_the_game (game);
      assert_nothing_pressed (game);
    }
}

/* GTK 4.8 miscounts when two buttons go down in a menu, and then mends the count.
 */
static GLogWriterOutput
write_log (GLogLevelFlags level, const GLogField *fields, gsize n_fields, gpointer data)
{
  for (gsize i = 0; i < n_fields; i++)
    if (g_str_equal (fields[i].key, "MESSAGE")
        && g_str_has_prefix (fields[i].value, "Broken accounting of active state"))
      return G_LOG_WRITER_HANDLED;
  return g_log_writer_default (level, fields, n_fields, data);
}

int
main (int argc, char **argv)
{
  g_log_set_writer_func (write_log, NULL, NULL);
  test_desktop_init (&argc, &argv);
  test_game_add ("/monkey/random-input", test_random_input);
  return g_test_run ();
}
