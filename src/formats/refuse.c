#include "formats/refuse.h"

void
minado_error_locate (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *place = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_prefix_error (error, "%s: ", place);
}
