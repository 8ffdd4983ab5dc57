#include "app/shell/window.h"

#include "app/analyze/analyze-page.h"
#include "app/editor/editor.h"
#include "app/history/history-page.h"
#include "app/learn/learn-actions.h"
#include "app/learn/learn-page.h"
#include "app/play/play-page.h"
#include "app/shell/sizing.h"
#include "app/util/a11y.h"
#include "app/util/speech.h"

/* Pages slide side by side: GTK 4.8 leaks a frame each time one slides under another. */
#define SLIDE_MS 220
#define MOUSE_BACK 8

struct _MinadoWindow
{
  AdwApplicationWindow parent_instance;

  GtkStack *stack;
  MinadoPage *places[MINADO_N_PLACES];
  MinadoPage *other_mode; /* of Analyse: the one that is not in its place now, or NULL */
  MinadoPlace place;
  GPtrArray *pushed;   /* the pages over that place, the last in view */
  MinadoPage *current; /* NULL only while it is being made */
  GBinding *title;
  guint sweep_source;
};

G_DEFINE_FINAL_TYPE (MinadoWindow, minado_window, ADW_TYPE_APPLICATION_WINDOW)

static GSimpleAction *
action_of (MinadoWindow *self, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), name));
}

static gboolean
is_wanted (MinadoWindow *self, gpointer page)
{
  for (MinadoPlace place = 0; place < MINADO_N_PLACES; place++)
    if (self->places[place] == page)
      return TRUE;
  return page == self->other_mode || g_ptr_array_find (self->pushed, page, NULL);
}

static void
sweep_cb (gpointer data)
{
  MinadoWindow *self = data;
  GtkWidget *next = NULL;

  self->sweep_source = 0;
  if (gtk_stack_get_transition_running (self->stack))
    return;
  for (GtkWidget *page = gtk_widget_get_first_child (GTK_WIDGET (self->stack)); page != NULL;
       page = next)
    {
      next = gtk_widget_get_next_sibling (page);
      if (!is_wanted (self, page))
        gtk_stack_remove (self->stack, page);
    }
}

/* A page that was left is destroyed once it has slid away, and its own handlers have returned. */
static void
queue_sweep (MinadoWindow *self)
{
  if (self->sweep_source == 0)
    self->sweep_source = g_idle_add_once (sweep_cb, self);
}

static void
leave (MinadoWindow *self)
{
  MinadoPage *page = self->current;

  if (page == NULL)
    return;
  g_clear_pointer (&self->title, g_binding_unbind);
  minado_hush (GTK_WIDGET (self)); /* or its words would be said over the next page's name */
  gtk_widget_set_can_target (GTK_WIDGET (page), FALSE);
  if (MINADO_PAGE_GET_CLASS (page)->left != NULL)
    MINADO_PAGE_GET_CLASS (page)->left (page);
}

/* A screen reader says the window's new title, which is the page's name. */
static void
show_top (MinadoWindow *self, GtkStackTransitionType transition)
{
  MinadoPage *page = self->pushed->len > 0 ? self->pushed->pdata[self->pushed->len - 1]
                                           : self->places[self->place];

  g_simple_action_set_state (action_of (self, "place"),
                             g_variant_new_string (minado_place_id (self->place)));
  g_simple_action_set_enabled (action_of (self, "back"), self->pushed->len > 0);
  if (page == self->current)
    return;

  leave (self);
  self->current = page;
  self->title = g_object_bind_property (page, "title", self, "title", G_BINDING_SYNC_CREATE);
  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  gtk_widget_set_can_target (GTK_WIDGET (page), TRUE);
  gtk_stack_set_transition_type (self->stack, transition);
  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (page));
  if (MINADO_PAGE_GET_CLASS (page)->entered != NULL)
    MINADO_PAGE_GET_CLASS (page)->entered (page);
  gtk_widget_grab_focus (GTK_WIDGET (page));
  if (self->pushed->len == 0)
    minado_sizing_give_back (GTK_WINDOW (self));
  else if (MINADO_IS_BOARD_PAGE (page))
    minado_sizing_borrow (MINADO_BOARD_PAGE (page), 1);
  queue_sweep (self);
}

static void
add (MinadoWindow *self, MinadoPage *page, gboolean is_place)
{
  minado_page_set_up (page, is_place);
  gtk_widget_set_can_target (GTK_WIDGET (page), FALSE); /* true only of the page in view */
  gtk_stack_add_child (self->stack, GTK_WIDGET (page));
  minado_mend_names (GTK_WIDGET (self->stack));
}

gpointer
minado_window_get_place (MinadoWindow *self, MinadoPlace place)
{
  static GType (*const types[MINADO_N_PLACES]) (void) = {
    minado_play_page_get_type,
    minado_learn_page_get_type,
    minado_analyze_page_get_type,
    minado_history_page_get_type,
  };

  if (self->places[place] == NULL)
    {
      self->places[place] = g_object_new (types[place](), NULL);
      add (self, self->places[place], TRUE);
    }
  return self->places[place];
}

gpointer
minado_window_go_to (MinadoWindow *self, MinadoPlace place)
{
  MinadoPage *page = minado_window_get_place (self, place);
  gboolean goes_back = place == self->place;

  self->place = place;
  g_ptr_array_set_size (self->pushed, 0);
  show_top (self,
            goes_back ? GTK_STACK_TRANSITION_TYPE_SLIDE_RIGHT : GTK_STACK_TRANSITION_TYPE_NONE);
  return page;
}

gpointer
minado_window_set_mode (MinadoWindow *self, GType type)
{
  MinadoPage *shown = minado_window_get_place (self, MINADO_PLACE_ANALYZE);

  if (G_OBJECT_TYPE (shown) != type)
    {
      if (self->other_mode == NULL)
        {
          self->other_mode = g_object_new (type, NULL);
          add (self, self->other_mode, TRUE);
        }
      self->places[MINADO_PLACE_ANALYZE] = self->other_mode;
      self->other_mode = shown;
    }
  g_simple_action_set_state (action_of (self, "editor"),
                             g_variant_new_boolean (type == MINADO_TYPE_PUZZLE_EDITOR));
  return self->places[MINADO_PLACE_ANALYZE];
}

gpointer
minado_window_go_to_mode (MinadoWindow *self, GType type)
{
  minado_window_set_mode (self, type);
  return minado_window_go_to (self, MINADO_PLACE_ANALYZE);
}

static void
editor_cb (GSimpleAction *action, GVariant *state, gpointer self)
{
  minado_window_go_to_mode (self, g_variant_get_boolean (state) ? MINADO_TYPE_PUZZLE_EDITOR
                                                                : MINADO_TYPE_ANALYZE_PAGE);
}

static void
new_puzzle_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  minado_window_go_to_mode (self, MINADO_TYPE_PUZZLE_EDITOR);
}

void
minado_window_push (MinadoWindow *self, gpointer page)
{
  /* Back returns to what was chosen. */
  if (!MINADO_IS_BOARD_PAGE (self->current))
    minado_page_keep_focus (self->current);
  add (self, page, FALSE);
  g_ptr_array_add (self->pushed, page);
  show_top (self, GTK_STACK_TRANSITION_TYPE_SLIDE_LEFT);
}

void
minado_window_replace (MinadoWindow *self, gpointer page)
{
  g_ptr_array_remove (self->pushed, self->current);
  minado_window_push (self, page);
}

void
minado_window_pop (MinadoWindow *self)
{
  if (g_ptr_array_remove (self->pushed, self->current))
    show_top (self, GTK_STACK_TRANSITION_TYPE_SLIDE_RIGHT);
}

gpointer
minado_window_get_page (MinadoWindow *self)
{
  return self->current;
}

static void
place_cb (GSimpleAction *action, GVariant *state, gpointer self)
{
  for (MinadoPlace place = 0; place < MINADO_N_PLACES; place++)
    if (g_str_equal (g_variant_get_string (state, NULL), minado_place_id (place)))
      minado_window_go_to (self, place);
}

static void
back_cb (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  minado_window_pop (self);
}

static gboolean
escape_cb (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  MinadoWindow *self = MINADO_WINDOW (widget);
  const MinadoPageClass *page_class = MINADO_PAGE_GET_CLASS (self->current);

  if (page_class->escape == NULL || !page_class->escape (self->current))
    minado_window_pop (self);
  return TRUE;
}

static gboolean
repeat_cb (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  minado_speak_again (widget);
  return TRUE;
}

static gboolean
minado_window_close_request (GtkWindow *window)
{
  MinadoWindow *self = MINADO_WINDOW (window);

  for (MinadoPlace place = 0; place <= MINADO_N_PLACES; place++)
    {
      MinadoPage *page = place < MINADO_N_PLACES ? self->places[place] : self->other_mode;

      if (page != NULL && MINADO_PAGE_GET_CLASS (page)->close_request != NULL
          && MINADO_PAGE_GET_CLASS (page)->close_request (page))
        return TRUE;
    }
  return GTK_WINDOW_CLASS (minado_window_parent_class)->close_request (window);
}

/* Here rather than in dispose, which anything that still holds the window would put off. */
static void
minado_window_unrealize (GtkWidget *widget)
{
  MinadoWindow *self = MINADO_WINDOW (widget);

  minado_sizing_save (GTK_WINDOW (self));
  leave (self);
  minado_play_page_close (MINADO_PLAY_PAGE (self->places[MINADO_PLACE_PLAY]));
  GTK_WIDGET_CLASS (minado_window_parent_class)->unrealize (widget);
}

static void
minado_window_finalize (GObject *object)
{
  MinadoWindow *self = MINADO_WINDOW (object);

  g_clear_handle_id (&self->sweep_source, g_source_remove);
  g_ptr_array_unref (self->pushed);
  G_OBJECT_CLASS (minado_window_parent_class)->finalize (object);
}

static void
minado_window_class_init (MinadoWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = minado_window_finalize;
  widget_class->unrealize = minado_window_unrealize;
  GTK_WINDOW_CLASS (klass)->close_request = minado_window_close_request;

  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, escape_cb, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_r, 0, repeat_cb, NULL);
  for (MinadoPlace place = 0; place < MINADO_N_PLACES; place++)
    gtk_widget_class_add_binding_action (widget_class, GDK_KEY_1 + place, GDK_ALT_MASK, "win.place",
                                         "s", minado_place_id (place));
  minado_page_class_bind (klass, "<Alt>Left|Back", "win.back");
  minado_page_class_bind (klass, "<Control>t", "win.best-times");
  minado_page_class_bind (klass, "<Control>w", "window.close");
  minado_page_class_bind (klass, "<Control>o", "app.open");
  minado_page_class_bind (klass, "<Control>v", "app.paste");
  minado_page_class_bind (klass, "<Control>comma", "app.preferences");
  minado_page_class_bind (klass, "F1", "app.how-to-play");
  minado_page_class_bind (klass, "<Control>question", "app.shortcuts");
}

static void
minado_window_init (MinadoWindow *self)
{
  static const GActionEntry entries[] = {
    { .name = "place", .parameter_type = "s", .state = "'play'", .change_state = place_cb },
    { .name = "back", .activate = back_cb },
    { .name = "editor", .state = "false", .change_state = editor_cb },
    { .name = "write-puzzle", .activate = new_puzzle_cb },
  };
  GtkGesture *back = gtk_gesture_click_new ();

  gtk_widget_set_size_request (GTK_WIDGET (self), -1, -1); /* newer libadwaita asks for 360 */
  self->pushed = g_ptr_array_new ();
  self->stack = g_object_new (GTK_TYPE_STACK, "hhomogeneous", FALSE, "vhomogeneous", FALSE,
                              "transition-duration", SLIDE_MS, NULL);
  g_signal_connect_object (self->stack, "notify::transition-running", G_CALLBACK (queue_sweep),
                           self, G_CONNECT_SWAPPED);
  adw_application_window_set_content (ADW_APPLICATION_WINDOW (self), GTK_WIDGET (self->stack));
  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  minado_learn_actions_add (self);

  minado_greet_when_shown (GTK_WINDOW (self));

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (back), MOUSE_BACK);
  g_signal_connect_swapped (back, "pressed", G_CALLBACK (minado_window_pop), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (back));
}

MinadoWindow *
minado_window_get (GtkApplication *app)
{
  for (const GList *each = gtk_application_get_windows (app); each != NULL; each = each->next)
    if (MINADO_IS_WINDOW (each->data))
      return each->data;

  MinadoWindow *self = g_object_new (MINADO_TYPE_WINDOW, "application", app, NULL);
  MinadoPlayPage *play = minado_window_get_place (self, MINADO_PLACE_PLAY);

  minado_play_page_open (play);
  minado_window_go_to (self, MINADO_PLACE_PLAY);
  minado_sizing_restore (MINADO_BOARD_PAGE (play));
  return self;
}
