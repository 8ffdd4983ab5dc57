#include "app/review/pace-list.h"

#include "app/util/row.h"
#include "base/i18n.h"
#include "base/wording.h"
#include "coach/pace.h"

#define MAX_LISTED_CLICKS 200

struct _MinadoPaceList
{
  MinadoSection parent_instance;
};

G_DEFINE_FINAL_TYPE (MinadoPaceList, minado_pace_list, MINADO_TYPE_SECTION)

static void
add_move (GtkListBox *list, guint move, const char *name, gint64 time_ms, const char *note)
{
  g_autofree char *time = minado_format_time (time_ms);
  g_autofree char *action = g_strdup_printf ("replay.seek-click(uint32 %u)", move);

  gtk_list_box_append (list, GTK_WIDGET (minado_row_new (
                                 &(MinadoRowContent){ name, time, note, .action = action })));
}

static GtkListBox *
add_list (GtkBox *box, const char *heading)
{
  GtkListBox *list = minado_section_add_list (box, heading);

  gtk_list_box_set_placeholder (list, g_object_new (GTK_TYPE_LABEL, "label", _ ("There were none"),
                                                    "margin-top", 9, "margin-bottom", 9, NULL));
  return list;
}

static void
list_hesitations (GtkBox *box, MinadoGame *game, const MinadoPace *pace)
{
  GtkListBox *list = add_list (box, _ ("Longest Hesitations"));

  for (guint i = 0; i < pace->n_hesitations; i++)
    {
      const MinadoHesitation *hesitation = &pace->hesitations[i];
      g_autofree char *waiting = minado_hesitation_describe (hesitation);
      g_autofree char *end =
          minado_format_time (minado_game_move_at (game, hesitation->move)->time_ms);
      g_autofree char *note =
          g_strdup_printf (_ ("Before move %u, at %s"), hesitation->move + 1, end);

      add_move (list, hesitation->move, waiting, hesitation->duration_ms, note);
    }
}

static const char *
name_click (MinadoMoveKind kind)
{
  if (kind == MINADO_MOVE_REVEAL)
    return _ ("Left click");
  return kind == MINADO_MOVE_CHORD ? _ ("Chord") : _ ("Right click");
}

static void
list_wasted (GtkBox *box, MinadoGame *game, const GArray *wasted)
{
  g_autofree char *heading = wasted->len > MAX_LISTED_CLICKS
                                 ? g_strdup_printf (_ ("Wasted Clicks (the first %d of %u)"),
                                                    MAX_LISTED_CLICKS, wasted->len)
                                 : g_strdup_printf (_ ("Wasted Clicks (%u)"), wasted->len);
  GtkListBox *list = add_list (box, heading);

  for (guint i = 0; i < MIN (wasted->len, MAX_LISTED_CLICKS); i++)
    {
      guint index = g_array_index (wasted, guint, i);
      const MinadoMove *move = minado_game_move_at (game, index);
      g_autofree char *note = g_strdup_printf (minado_game_move_took_effect (game, index)
                                                   ? _ ("Move %u flagged no new mine")
                                                   : _ ("Move %u changed nothing"),
                                               index + 1);

      add_move (list, index, name_click (move->kind), move->time_ms, note);
    }
}

static void
minado_pace_list_fill (MinadoSection *section, GtkBox *box, gpointer result)
{
  MinadoGame *game = minado_playback_get_game (minado_section_get_playback (section));
  const MinadoPace *pace = result;

  list_hesitations (box, game, pace);
  list_wasted (box, game, pace->wasted);
}

static gpointer
find_pace (gpointer game, GCancellable *cancellable, GError **error)
{
  return minado_pace_new (game, cancellable, error);
}

static void
minado_pace_list_class_init (MinadoPaceListClass *klass)
{
  MINADO_SECTION_CLASS (klass)->job.run = find_pace;
  MINADO_SECTION_CLASS (klass)->job.free_result = (GDestroyNotify)minado_pace_free;
  MINADO_SECTION_CLASS (klass)->fill = minado_pace_list_fill;
}

static void
minado_pace_list_init (MinadoPaceList *self)
{
}

GtkWidget *
minado_pace_list_new (MinadoPlayback *playback)
{
  return minado_section_new (MINADO_TYPE_PACE_LIST, playback, _ ("Where the Time Went"),
                             "review-pace");
}
