#include "app/board/speech.h"

#include <string.h>

/* Long enough for a page to be mapped and take the focus, which would cut the speech short. */
#define DELAY_MS 40

/* Words set before the screen reader has read a new focus would be said with it, and then again. */
#define AFTER_FOCUS_MS 300

typedef struct
{
  GtkWindow *window;
  GString *text;
  guint source;
  GtkWidget *described; /* weak */
  gint64 focused_at;
} Voice;

static void
withdraw (Voice *self)
{
  if (self->described != NULL)
    gtk_accessible_update_property (GTK_ACCESSIBLE (self->described),
                                    GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, "", -1);
  g_clear_weak_pointer (&self->described);
}

static void
focus_moved_cb (Voice *self)
{
  self->focused_at = g_get_monotonic_time ();
  withdraw (self);
}

static void
say_cb (gpointer data)
{
  Voice *self = data;
  GtkWidget *focus = gtk_window_get_focus (self->window);
  GtkWidget *speaker = focus != NULL ? focus : GTK_WIDGET (self->window);

  gint64 wait_ms =
      AFTER_FOCUS_MS - (g_get_monotonic_time () - self->focused_at) / G_TIME_SPAN_MILLISECOND;

  self->source = wait_ms > 0 ? g_timeout_add_once ((guint)wait_ms, say_cb, self) : 0;
  if (self->source != 0)
    return;
#if GTK_CHECK_VERSION(4, 14, 0)
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  gtk_accessible_announce (GTK_ACCESSIBLE (speaker), self->text->str,
                           GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
  G_GNUC_END_IGNORE_DEPRECATIONS
#else
  /* Orca ignores alerts and a cell's new name, but reads a new description of the focused widget.
   * Emptying it first makes the same words new again. */
  withdraw (self);
  g_set_weak_pointer (&self->described, speaker);
  gtk_accessible_update_property (GTK_ACCESSIBLE (speaker), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  self->text->str, -1);
#endif
}

static void
voice_free (gpointer data)
{
  Voice *self = data;

  g_clear_handle_id (&self->source, g_source_remove);
  g_clear_weak_pointer (&self->described);
  g_string_free (self->text, TRUE);
  g_free (self);
}

/* NULL outside a window. */
static Voice *
get_voice (GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  if (!GTK_IS_WINDOW (root))
    return NULL;

  Voice *self = g_object_get_data (G_OBJECT (root), "minado-voice");
  if (self == NULL)
    {
      self = g_new0 (Voice, 1);
      self->window = GTK_WINDOW (root);
      self->focused_at = g_get_monotonic_time ();
      self->text = g_string_new (NULL);
      g_object_set_data_full (G_OBJECT (root), "minado-voice", self, voice_free);
      /* Or the words would be read again when the focus came back. */
      g_signal_connect_swapped (root, "notify::focus-widget", G_CALLBACK (focus_moved_cb), self);
    }
  return self;
}

static void
queue (Voice *self)
{
  if (self->source == 0)
    self->source = g_timeout_add_once (DELAY_MS, say_cb, self);
}

void
minado_speak (GtkWidget *widget, const char *text)
{
  Voice *self = get_voice (widget);
  if (self == NULL || text == NULL || *text == '\0')
    return;

  if (self->source == 0)
    g_string_truncate (self->text, 0);
  else
    g_string_append (self->text,
                     strchr (".!?:", self->text->str[self->text->len - 1]) != NULL ? " " : ". ");
  g_string_append (self->text, text);
  g_strdelimit (self->text->str, "\n", ' ');
  queue (self);
}

void
minado_hush (GtkWidget *widget)
{
  Voice *self = get_voice (widget);

  if (self != NULL)
    g_clear_handle_id (&self->source, g_source_remove);
}

void
minado_speak_again (GtkWidget *widget)
{
  if (minado_get_last_spoken (widget) != NULL)
    queue (get_voice (widget));
}

const char *
minado_get_last_spoken (GtkWidget *widget)
{
  const Voice *self = get_voice (widget);
  return self != NULL && self->text->len > 0 ? self->text->str : NULL;
}
