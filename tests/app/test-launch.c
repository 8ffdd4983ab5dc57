/* The program itself, started as a user starts it and asked over the bus as other programs do. */
#include "config.h"
#include "game-fixture.h"
#include "program.h"

#include <signal.h>

#define WINDOW_PATH "/org/minado/Minado/window/1"

static GSubprocess *
launch (const char *arguments, const char *language)
{
  g_autofree char *line = g_strconcat ("minado ", arguments, NULL);
  g_auto (GStrv) argv = NULL;
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDERR_PIPE);

  g_assert_true (g_shell_parse_argv (line, NULL, &argv, NULL));
  g_free (argv[0]);
  argv[0] = g_strdup (g_getenv ("MINADO_APP"));
  g_subprocess_launcher_unsetenv (launcher, "LC_ALL");
  g_subprocess_launcher_setenv (launcher, "LANG", language, TRUE);
  g_subprocess_launcher_setenv (launcher, "G_DEBUG", "fatal-criticals", TRUE);
  return g_subprocess_launcher_spawnv (launcher, (const char *const *)argv, NULL);
}

static void
assert_exit (GSubprocess *process, int status, const char *message)
{
  g_autofree char *errors = NULL;

  g_assert_true (g_subprocess_communicate_utf8 (process, NULL, NULL, NULL, &errors, NULL));
  if (!g_subprocess_get_if_exited (process) || g_subprocess_get_exit_status (process) != status
      || strstr (errors, message) == NULL)
    g_test_fail_printf ("expected status %d and “%s”, but it said: %s", status, message, errors);
  g_object_unref (process);
}

static GVariant *
call (const char *path, const char *method, GVariant *arguments)
{
  g_autoptr (GDBusConnection) bus = g_bus_get_sync (G_BUS_TYPE_SESSION, NULL, NULL);
  return g_dbus_connection_call_sync (bus, APP_ID, path, "org.gtk.Actions", method, arguments, NULL,
                                      G_DBUS_CALL_FLAGS_NO_AUTO_START, 60000, NULL, NULL);
}

static void
activate (const char *path, const char *action)
{
  GVariant *reply =
      call (path, "Activate", g_variant_new_parsed ("(%s, @av [], @a{sv} {})", action));

  if (reply != NULL)
    g_variant_unref (reply);
}

/* Whether the action's description, (enabled, parameter type, [state]), holds @text. */
static gboolean
action_has (const char *action, const char *text)
{
  g_autoptr (GVariant) reply = call (WINDOW_PATH, "Describe", g_variant_new ("(s)", action));
  g_autofree char *description = reply != NULL ? g_variant_print (reply, FALSE) : NULL;

  return description != NULL && strstr (description, text) != NULL;
}

static void
test_bad_usage (void)
{
  assert_exit (launch ("--rows 3 --cols 3 --mines 9", "C"), 2, "3×3 board holds from 1 to 8 mines");
  assert_exit (launch ("--level 1 board.mine", "C"), 2, "either board options or one file");
  assert_exit (launch ("--level difícil --rows 3", "pt_BR.UTF-8"), 2, "Informe --level");
}

static void
test_one_instance (void)
{
  static const char *const promised[] = { "new-game", "level",      "custom-board",
                                          "ai-plays", "best-times", "pause",
                                          "undo",     "hint",       "probabilities" };
  GSubprocess *first = launch ("--level Médio", "C.UTF-8");

  test_wait_until (action_has ("level", "'medio'"));
  for (gsize i = 0; i < G_N_ELEMENTS (promised); i++)
    g_assert_true (action_has (promised[i], "("));

  assert_exit (launch ("--rows 5 --cols 6 --mines 7", "C.UTF-8"), 0, "");
  g_assert_true (action_has ("level", "'custom'"));
  assert_exit (launch ("no-such-file.mine", "C.UTF-8"), 1, "no-such-file.mine");
  g_assert_true (action_has ("level", "'custom'"));

  activate ("/org/minado/Minado", "quit");
  assert_exit (first, 0, "");
  test_desktop_reset ();
}

static void
test_resumes_after_a_signal (void)
{
  static const int signals[] = { SIGTERM, SIGKILL };

  for (gsize i = 0; i < G_N_ELEMENTS (signals); i++)
    {
      GSubprocess *game = launch ("--level 3 --seed 1", "C.UTF-8");

      test_wait_until (action_has ("level", "'dificil'"));
      activate (WINDOW_PATH, "ai-plays");
      test_wait_until (action_has ("undo", "((true"));
      activate (WINDOW_PATH, "ai-plays");
      test_run_for (signals[i] == SIGKILL ? 1500 : 1);
      g_subprocess_send_signal (game, signals[i]);
      g_subprocess_wait (game, NULL, NULL);
      g_object_unref (game);

      game = launch ("", "C.UTF-8");
      test_wait_until (action_has ("pause", "<true>"));
      g_assert_true (action_has ("level", "'dificil'") && action_has ("undo", "((true"));
      activate ("/org/minado/Minado", "quit");
      assert_exit (game, 0, "");
      test_desktop_reset ();
    }
}

static gboolean
focused_window_is (const char *title)
{
  g_autofree char *line = NULL;

  g_assert_true (g_spawn_sync (
      NULL, (char *[]){ "xdotool", "getwindowfocus", "getwindowname", NULL }, NULL,
      G_SPAWN_SEARCH_PATH | G_SPAWN_STDERR_TO_DEV_NULL, NULL, NULL, &line, NULL, NULL, NULL));
  return g_str_equal (g_strchomp (line), title);
}

static void
test_reads_the_callers_pipe (void)
{
  static const char *const commands[] = {
    "printf '3x2x2\\n1HH\\nHHH\\n' | \"$MINADO_APP\" /dev/stdin",
    "\"$MINADO_APP\" <(printf '3x2x2\\n1HH\\nHHH\\n')",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      GSubprocess *first = launch ("", "C.UTF-8");

      test_wait_until (action_has ("place", "'play'"));
      assert_exit (
          g_subprocess_new (G_SUBPROCESS_FLAGS_STDERR_PIPE, NULL, "bash", "-c", commands[i], NULL),
          0, "");
      test_wait_until (action_has ("place", "'analyze'"));
      activate ("/org/minado/Minado", "quit");
      assert_exit (first, 0, "");
      test_desktop_reset ();
    }
}

static void
test_only_a_key_asks_first (void)
{
  GSubprocess *game = launch ("--level 3", "C.UTF-8");

  test_wait_until (focused_window_is ("Minado") && action_has ("level", "'dificil'"));
  test_keys ("space");
  test_wait_until (action_has ("undo", "((true"));
  activate (WINDOW_PATH, "probabilities");
  g_assert_true (action_has ("probabilities", "<true>"));

  /* Last, since it asks only once. */
  test_keys ("F2 space o");
  test_wait_until (focused_window_is ("Play Without a Best Time?"));
  g_assert_true (action_has ("probabilities", "<false>"));
  activate ("/org/minado/Minado", "quit");
  assert_exit (game, 0, "");
  test_desktop_reset ();
}

/* In Portuguese and with sound chosen, where there is no accessibility bus, sound card or locale.
 */
static GSubprocess *
launch_bare (gboolean has_session_bus)
{
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDERR_PIPE);
  g_autofree char *board = test_write_home_file ("board.mine", "5x3x2\nHHH*H\nHHHHH\nHHHH*\n");
  g_autofree char *no_bus = g_strdup_printf ("unix:path=%s/no-bus", g_get_home_dir ());

  g_free (test_write_home_file (".asoundrc", "pcm.!default { type hw card Missing }\n"));
  g_free (test_write_home_file ("config/glib-2.0/settings/keyfile",
                                "[org/minado/Minado]\nsound=true\n"));
  g_subprocess_launcher_setenv (launcher, "GSETTINGS_BACKEND", "keyfile", TRUE);
  g_subprocess_launcher_setenv (launcher, "CANBERRA_DRIVER", "alsa", TRUE);
  g_subprocess_launcher_unsetenv (launcher, "GTK_A11Y");
  g_subprocess_launcher_setenv (launcher, "LC_ALL", "pt_BR.UTF-8", TRUE);
  g_subprocess_launcher_setenv (launcher, "LOCPATH", g_get_home_dir (), TRUE);
  g_subprocess_launcher_setenv (launcher, "G_DEBUG", "fatal-criticals", TRUE);
  if (!has_session_bus)
    g_subprocess_launcher_setenv (launcher, "DBUS_SESSION_BUS_ADDRESS", no_bus, TRUE);
  return g_subprocess_launcher_spawn (launcher, NULL, g_getenv ("MINADO_APP"), board, NULL);
}

static void
test_bare_system (void)
{
  for (gboolean has_session_bus = FALSE; has_session_bus <= TRUE; has_session_bus++)
    {
      GSubprocess *game = launch_bare (has_session_bus);

      test_wait_until (focused_window_is ("Minado"));
      test_run_for (1000); /* it greets a screen reader meanwhile */
      test_keys ("space End space Down space");
      test_wait_until (test_history_has ("\"won\""));
      test_keys ("<Alt>2");
      test_wait_until (focused_window_is ("Aprender"));
      g_subprocess_send_signal (game, SIGTERM);
#ifdef HAVE_CANBERRA
      assert_exit (game, 0, "ALSA"); /* which shows that a sound was tried */
#else
      assert_exit (game, 0, "");
#endif
      test_desktop_reset ();
    }
}

static void
test_toolkit_in_portuguese (void)
{
  if (g_test_subprocess ())
    {
      g_assert_cmpstr (g_dgettext ("libadwaita", "_Details"), ==, "_Detalhes");
      return;
    }
  g_setenv ("LC_ALL", "pt_BR.UTF-8", TRUE);
  g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
  g_setenv ("LC_ALL", "C.UTF-8", TRUE);
  g_test_trap_assert_passed ();
}

int
main (int argc, char **argv)
{
  test_desktop_init (&argc, &argv);
  g_test_add_func ("/launch/bad-usage", test_bad_usage);
  g_test_add_func ("/launch/one-instance", test_one_instance);
  g_test_add_func ("/launch/resumes-after-a-signal", test_resumes_after_a_signal);
  g_test_add_func ("/launch/reads-the-callers-pipe", test_reads_the_callers_pipe);
  g_test_add_func ("/launch/only-a-key-asks-first", test_only_a_key_asks_first);
  g_test_add_func ("/launch/on-a-bare-system", test_bare_system);
  g_test_add_func ("/launch/toolkit-in-portuguese", test_toolkit_in_portuguese);
  return g_test_run ();
}
