/* How the readers and writers say no. */
#pragma once

#include "minado-base.h"

/* Sets @error to MINADO_ERROR_INVALID. It is FALSE, for `return minado_refuse (...)`. */
#define minado_refuse(error, ...)                                                                  \
  (g_set_error (error, MINADO_ERROR, MINADO_ERROR_INVALID, __VA_ARGS__), FALSE)

/* The same with another MinadoError. */
#define minado_refuse_as(error, code, ...)                                                         \
  (g_set_error (error, MINADO_ERROR, code, __VA_ARGS__), FALSE)

/* Puts a place and a colon before the message of @error, if it is set. */
void minado_error_locate (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);
