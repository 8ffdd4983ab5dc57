#include "app/learn/mine-count.h"

#include "base/i18n.h"

GtkLabel *
minado_mine_count_new (void)
{
  return g_object_new (GTK_TYPE_LABEL, "css-classes",
                       (const char *[]){ "status-bar", "heading", "numeric", NULL }, NULL);
}

void
minado_mine_count_show (GtkLabel *label, MinadoTabuleiro *board)
{
  int left = minado_tabuleiro_mines_left (board);
  g_autofree char *text =
      g_strdup_printf (minado_ngettext ("%d mine left", "%d mines left", ABS (left)), left);

  gtk_label_set_text (label, text);
}
