#pragma once

#include "core/terms.h"

/* A layout for a first move at @start, under any rule. Only `no-guess` can fail, or take long
 * enough to show its progress. */
MinadoLayout *cli_deal (const MinadoTerms *terms, int start, GError **error);
