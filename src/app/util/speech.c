#include "app/util/speech.h"

#include <string.h>

/* Long enough for a page to be mapped and take the focus, which would cut the speech short. */
#define DELAY_MS 40

/* Lets the screen reader begin on a new focus, which would cut the words short. */
#define AFTER_FOCUS_MS 300

/* GTK joins the accessibility bus from an idle, and then waits for the registry's answer. */
#define JOINING_MS 300
#define JOINING_SOURCE "[gtk] ATSPI root registration"

typedef struct
{
  GtkWindow *window;
  GString *text;
  guint source;
  gint64 focused_at;
  gboolean is_held; /* until the window can be heard */
  guint greeting_source;
} Voice;

static void
focus_moved_cb (Voice *self)
{
  self->focused_at = g_get_monotonic_time ();
}

static void
announce (Voice *self, const char *text)
{
  GtkWidget *focus = gtk_window_get_focus (self->window);
  GtkAccessible *speaker = GTK_ACCESSIBLE (focus != NULL ? focus : GTK_WIDGET (self->window));

#if GTK_CHECK_VERSION(4, 14, 0)
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  g_autoptr (GtkATContext) context = gtk_accessible_get_at_context (speaker);

  /* With no accessibility bus GTK falls back on that context, and announcing in it crashes. */
  if (context != NULL && !g_str_equal (G_OBJECT_TYPE_NAME (context), "GtkTestATContext"))
    gtk_accessible_announce (speaker, text, GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
  G_GNUC_END_IGNORE_DEPRECATIONS
#else
  /* Orca ignores alerts and a cell's new name, but reads a new description of the focused widget.
   * The event carries the words. Left in place, they would be read with the focus as well. */
  gtk_accessible_update_property (speaker, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text, -1);
  gtk_accessible_update_property (speaker, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, "", -1);
#endif
}

static void
say_cb (gpointer data)
{
  Voice *self = data;
  gint64 wait_ms =
      AFTER_FOCUS_MS - (g_get_monotonic_time () - self->focused_at) / G_TIME_SPAN_MILLISECOND;

  self->source = wait_ms > 0 ? g_timeout_add_once ((guint)wait_ms, say_cb, self) : 0;
  if (self->source == 0 && !self->is_held)
    announce (self, self->text->str);
}

static void
voice_free (gpointer data)
{
  Voice *self = data;

  g_clear_handle_id (&self->source, g_source_remove);
  g_clear_handle_id (&self->greeting_source, g_source_remove);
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

static void
greet_cb (gpointer data)
{
  Voice *self = data;
  GtkWidget *focus = gtk_window_get_focus (self->window);

  self->greeting_source = 0;
  self->is_held = FALSE;
  /* A menu would close if it lost the focus, and an entry would select what was typed. */
  if (focus != NULL && !GTK_IS_EDITABLE (focus)
      && gtk_widget_get_native (focus) == GTK_NATIVE (self->window))
    {
      gtk_window_set_focus (self->window, NULL);
      gtk_window_set_focus (self->window, focus);
    }
  announce (self, gtk_window_get_title (self->window));
  minado_speak_again (GTK_WIDGET (self->window));
}

static gboolean
settled_cb (gpointer data)
{
  Voice *self = data;

  self->greeting_source = g_timeout_add_once (JOINING_MS, greet_cb, self);
  return G_SOURCE_REMOVE;
}

static void
first_active_cb (Voice *self)
{
  g_signal_handlers_disconnect_by_func (self->window, first_active_cb, self);
  self->greeting_source = g_idle_add_full (G_PRIORITY_LOW, settled_cb, self, NULL);
}

/* GTK asks to join the bus from an idle, which would come after the window's first focus. A screen
 * reader asks about the program on hearing of that focus, and GTK 4.18 crashes if the question
 * comes while it is still joining. Only its name tells that idle from others. */
static void
hasten_joining_cb (GtkWindow *window)
{
  g_autoptr (GSource) probe = g_idle_source_new ();
  guint newest = g_source_attach (probe, NULL);

  g_source_destroy (probe);
  for (guint id = 1; id < newest; id++)
    {
      GSource *source = g_main_context_find_source_by_id (NULL, id);

      if (source != NULL && g_strcmp0 (g_source_get_name (source), JOINING_SOURCE) == 0)
        g_source_set_priority (source, G_PRIORITY_HIGH);
    }
}

/* Orca passes over a new title that comes among many other changes, or with a new focus. */
static void
title_changed_cb (Voice *self)
{
  if (!self->is_held)
    minado_speak (GTK_WIDGET (self->window), gtk_window_get_title (self->window));
}

void
minado_greet_when_shown (GtkWindow *window)
{
  Voice *self = get_voice (GTK_WIDGET (window));

  self->is_held = TRUE;
  g_signal_connect_after (window, "show", G_CALLBACK (hasten_joining_cb), NULL);
  g_signal_connect_swapped (window, "notify::is-active", G_CALLBACK (first_active_cb), self);
  g_signal_connect_swapped (window, "notify::title", G_CALLBACK (title_changed_cb), self);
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
minado_unsay (GtkWidget *widget, const char *text)
{
  Voice *self = get_voice (widget);
  if (self == NULL || self->source == 0 || text == NULL
      || !g_str_has_suffix (self->text->str, text))
    return;

  g_string_truncate (self->text, self->text->len - strlen (text));
  g_string_truncate (self->text, strlen (g_strchomp (self->text->str)));
  if (self->text->len == 0)
    minado_hush (widget);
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
