/* A no-guess layout being made on another thread. */
#pragma once

#include "core/terms.h"

typedef struct _MinadoGeneration MinadoGeneration;

/* Gets a layout, which it borrows, or the reason why there is none. */
typedef void (*MinadoGeneratedFunc) (gpointer owner, MinadoLayout *layout, const GError *error);

MinadoGeneration *minado_generation_start (const MinadoTerms *terms, int start,
                                           MinadoGeneratedFunc done, gpointer owner);

/* Cancels it, if it is still running. */
void minado_generation_free (MinadoGeneration *self);

double minado_generation_get_progress (MinadoGeneration *self);
