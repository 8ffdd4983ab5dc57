#include "app/replay/move-card.h"

#include "app/common/style.h"
#include "app/replay/badge.h"
#include "coach/report.h"
#include "core/i18n.h"

struct _MinadoMoveCard
{
  AdwBin parent_instance;

  GtkScrolledWindow *scroller;
  GtkWidget *badge;
  GtkLabel *heading;
  GtkLabel *detail;
  GtkLabel *reason;
};

G_DEFINE_FINAL_TYPE (MinadoMoveCard, minado_move_card, ADW_TYPE_BIN)

static void
minado_move_card_class_init (MinadoMoveCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_css_name (widget_class, "movecard");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MINADO_RESOURCES "replay/move-card.ui");
  gtk_widget_class_bind_template_child (widget_class, MinadoMoveCard, scroller);
  gtk_widget_class_bind_template_child (widget_class, MinadoMoveCard, heading);
  gtk_widget_class_bind_template_child (widget_class, MinadoMoveCard, detail);
  gtk_widget_class_bind_template_child (widget_class, MinadoMoveCard, reason);
}

static void
minado_move_card_init (MinadoMoveCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->badge = minado_badge_new (MINADO_VERDICT_CERTAIN);
  gtk_box_prepend (GTK_BOX (gtk_widget_get_parent (GTK_WIDGET (self->heading))), self->badge);
}

static const char *
describe_end (MinadoTabuleiro *board)
{
  if (minado_tabuleiro_ganhou (board))
    return _ ("The game was won");
  return minado_tabuleiro_perdeu (board) ? _ ("The game was lost")
                                         : _ ("The game was left unfinished");
}

void
minado_move_card_show (MinadoMoveCard *self, MinadoPlayback *playback, const MinadoVerdict *verdict)
{
  MinadoGame *game = minado_playback_get_game (playback);
  guint next = minado_playback_get_next (playback);
  gboolean ended = minado_playback_is_at_end (playback);
  g_autofree char *move = ended ? g_strdup (describe_end (minado_playback_get_board (playback)))
                                : minado_report_move (game, next);

  gtk_widget_set_visible (self->badge, verdict != NULL);
  if (verdict != NULL)
    minado_badge_set_kind (self->badge, verdict->kind);
  gtk_label_set_text (self->heading,
                      verdict != NULL ? minado_verdict_kind_name (verdict->kind) : move);
  gtk_label_set_text (self->detail, verdict != NULL ? move : "");
  gtk_label_set_text (self->reason, verdict != NULL ? verdict->explanation.text : "");
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
}

char *
minado_move_card_describe (MinadoMoveCard *self)
{
  const char *heading = gtk_label_get_text (self->heading);

  if (!gtk_widget_get_visible (self->badge))
    return g_strdup (heading);
  return g_strjoin (". ", gtk_label_get_text (self->detail), heading,
                    gtk_label_get_text (self->reason), NULL);
}
