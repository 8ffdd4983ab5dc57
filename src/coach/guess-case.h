/* The case for a guess: what it risks and wins, and why it beats the safest cell where they differ.
 */
#pragma once

#include "solver/analysis.h"

/* Translated sentences, which name no cell. Fails only with G_IO_ERROR_CANCELLED. */
char *minado_guess_case (MinadoAnalysis *analysis, const MinadoChoice *guess,
                         GCancellable *cancellable, GError **error);
