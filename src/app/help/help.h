/* The pages that only inform. */
#pragma once

#include "app/page/page.h"

MinadoPage *minado_how_to_play_new (MinadoModel *model);
MinadoPage *minado_shortcuts_new (MinadoModel *model);
