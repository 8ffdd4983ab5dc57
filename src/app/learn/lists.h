/* The lists of lessons and of drill themes, and the row that Learn is made of. */
#pragma once

#include "app/learn/progress.h"
#include "app/page/page.h"

MinadoPage *minado_lesson_list_new (MinadoProgress *trainer);
MinadoPage *minado_theme_list_new (void);

/* A row that leads to an action, with a string for its parameter unless @target is NULL. */
AdwActionRow *minado_learn_row_add (AdwPreferencesGroup *group, const char *title,
                                    const char *action, const char *target);

/* A tick takes the place of the arrow once it @is_done. */
void minado_learn_row_show (AdwActionRow *row, const char *subtitle, gboolean is_done);
