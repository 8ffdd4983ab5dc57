/* The lists of lessons and of drill themes. */
#pragma once

#include "app/page/page.h"

MinadoPage *minado_lesson_list_new (MinadoModel *model);
MinadoPage *minado_theme_list_new (MinadoModel *model);
