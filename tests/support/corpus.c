#include "corpus.h"

#include <glib.h>

char *
test_corpus_path (const char *name)
{
  const char *folder = g_getenv ("MINADO_CORPUS");

  if (folder != NULL && *folder != '\0')
    return g_build_filename (folder, name, NULL);
  if (g_test_initialized ())
    g_test_skip ("MINADO_CORPUS is not set");
  return NULL;
}
