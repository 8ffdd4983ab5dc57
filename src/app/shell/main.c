#include "app/shell/application.h"
#include "app/shell/request.h"
#include "app/util/renderer.h"
#include "base/i18n.h"
#include "base/wording.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* The file may be opened by an instance that is running already, whose own descriptors these are
 * not. They stay open here until it has read them. */
static char *
locate_descriptor (const char *path)
{
  if (g_str_equal (path, "/dev/stdin"))
    return g_strdup_printf ("/proc/%d/fd/0", (int)getpid ());
  if (g_str_has_prefix (path, "/dev/fd/") || g_str_has_prefix (path, "/proc/self/fd/"))
    return g_strdup_printf ("/proc/%d%s", (int)getpid (), strstr (path, "/fd/"));
  return g_strdup (path);
}

int
main (int argc, char **argv)
{
  g_auto (MinadoRequest) request = { 0 };
  g_autoptr (GError) error = NULL;

  minado_i18n_init ();
  gtk_disable_setlocale ();
  g_set_application_name ("Minado");
  /* Past a file-size limit a write must fail, as on a full disk, and not end the game. */
  signal (SIGXFSZ, SIG_IGN);

  /* Here, so that --help and a slip need no display, and never reach a game in progress. */
  if (!minado_request_parse (&request, argv, TRUE, &error))
    {
      g_autofree char *message = minado_printable (error->message);

      g_printerr ("minado: %s\n", message);
      return MINADO_EXIT_BAD_USAGE;
    }
  if (request.wants_version)
    {
      g_print ("minado %s\n", PACKAGE_VERSION);
      return EXIT_SUCCESS;
    }

  g_auto (GStrv) arguments = g_new0 (char *, argc + 1);
  for (int i = 0; i < argc; i++)
    arguments[i] = locate_descriptor (argv[i]);

  minado_choose_renderer ();
  g_autoptr (MinadoApplication) app = minado_application_new ();
  return g_application_run (G_APPLICATION (app), argc, arguments);
}
