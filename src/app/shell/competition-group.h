/* The preferences of competitive players: the controls, and the counters. */
#pragma once

#include <adwaita.h>

AdwPreferencesGroup *minado_competition_group_new (GSettings *settings);
