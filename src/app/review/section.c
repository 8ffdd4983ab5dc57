#include "app/review/section.h"

#include "app/util/a11y.h"
#include "app/util/row.h"
#include "model/settings.h"

typedef struct
{
  MinadoPlayback *playback;
  GtkExpander *expander;
  GCancellable *working;
} MinadoSectionPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (MinadoSection, minado_section, ADW_TYPE_BIN)

static MinadoSectionPrivate *
private_of (gpointer self)
{
  return minado_section_get_instance_private (self);
}

MinadoPlayback *
minado_section_get_playback (MinadoSection *self)
{
  return private_of (self)->playback;
}

GtkListBox *
minado_section_add_list (GtkBox *box, const char *heading)
{
  GtkListBox *list = minado_row_list_new (heading != NULL ? heading : " ");

  if (heading != NULL)
    gtk_box_append (box, GTK_WIDGET (minado_row_label_new (heading, "caption-heading")));
  gtk_box_append (box, GTK_WIDGET (list));
  return list;
}

/* GTK 4.8 would move the focus into a folded child, which is in no window then. */
void
minado_section_fold (GtkExpander *expander, GtkWidget *child)
{
  gtk_expander_set_child (expander, child);
  g_object_bind_property (expander, "expanded", child, "visible", G_BINDING_SYNC_CREATE);
}

static void
worked_out_cb (gpointer self, gpointer result, const GError *error)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6,
                              "margin-top", 6, NULL);

  minado_section_fold (private_of (self)->expander, GTK_WIDGET (box));
  if (result == NULL)
    {
      gtk_box_append (box, GTK_WIDGET (minado_row_label_new (error->message, "body")));
      return;
    }
  g_object_set_data_full (self, "minado-result", result,
                          MINADO_SECTION_GET_CLASS (self)->job.free_result);
  MINADO_SECTION_GET_CLASS (self)->fill (self, box, result);
}

static void
expanded_cb (MinadoSection *self)
{
  MinadoSectionPrivate *priv = private_of (self);

  if (!gtk_expander_get_expanded (priv->expander)
      || gtk_expander_get_child (priv->expander) != NULL)
    return;

  MinadoGame *game = minado_game_copy (minado_playback_get_game (priv->playback));

  minado_game_seek (game, minado_game_get_n_moves (game));
  minado_section_fold (priv->expander, g_object_new (GTK_TYPE_SPINNER, "spinning", TRUE, NULL));
  minado_job_start (&MINADO_SECTION_GET_CLASS (self)->job, &priv->working, self, game);
}

GtkWidget *
minado_section_new (GType type, MinadoPlayback *playback, const char *title, const char *key)
{
  AdwBin *self = g_object_new (type, "margin-top", 12, NULL);
  MinadoSectionPrivate *priv = private_of (self);

  priv->playback = g_object_ref (playback);
  priv->expander = g_object_new (GTK_TYPE_EXPANDER, "label-widget",
                                 minado_row_label_new (title, "heading"), NULL);
  minado_set_name (GTK_ACCESSIBLE (priv->expander), title);
  adw_bin_set_child (self, GTK_WIDGET (priv->expander));
  g_signal_connect_swapped (priv->expander, "notify::expanded", G_CALLBACK (expanded_cb), self);
  g_settings_bind (minado_settings_get_shared (), key, priv->expander, "expanded",
                   G_SETTINGS_BIND_DEFAULT);
  return GTK_WIDGET (self);
}

static void
minado_section_dispose (GObject *object)
{
  minado_job_cancel (&private_of (object)->working);
  if (private_of (object)->playback != NULL)
    g_signal_handlers_disconnect_by_data (private_of (object)->playback, object);
  g_clear_object (&private_of (object)->playback);
  G_OBJECT_CLASS (minado_section_parent_class)->dispose (object);
}

static void
minado_section_class_init (MinadoSectionClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = minado_section_dispose;
  klass->job = (MinadoJob){ .free_input = g_object_unref, .done = worked_out_cb };
}

static void
minado_section_init (MinadoSection *self)
{
}
