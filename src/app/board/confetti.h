/* The confetti of a win. Each piece's place follows from the time alone, in microseconds. */
#pragma once

#include <gtk/gtk.h>

gint64 minado_confetti_duration (gboolean is_record);
void minado_confetti_snapshot (GtkSnapshot *snapshot, const graphene_rect_t *bounds, gint64 elapsed,
                               gboolean is_record);
