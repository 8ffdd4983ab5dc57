/* Says once, before it happens, that help costs a best time. */
#pragma once

#include "app/play/session-page.h"

/* A twin of @action, with its name, state and sensitivity, that asks first if @assist would be
 * the first to count in @page's game. */
GAction *minado_fair_action_new (MinadoSessionPage *page, GAction *action, MinadoAssists assist);
