/* A program of its own, since under a sanitizer all that follows a file chooser is slow. */
#include "app/util/dialogs.h"
#include "support/desktop.h"

static void
chosen_cb (GFile *file, GtkWidget *asker)
{
  g_assert_not_reached ();
}

/* With the pointer on its list of a folder. */
static GtkWidget *
open_chooser (void)
{
  g_autofree char *path = g_build_filename (g_get_home_dir (), "board.mine", NULL);
  GtkWidget *window = gtk_window_new ();

  g_assert_true (g_file_set_contents (path, "", -1, NULL));
  test_present (window);
  minado_choose_file_to_open (window, "Open", "Boards", (const char *[]){ "mine", NULL },
                              chosen_cb);

  GtkWidget *chooser = test_wait_for_window (GTK_TYPE_FILE_CHOOSER);
  GtkTreeView *list = test_find (chooser, GTK_TYPE_TREE_VIEW, NULL); /* none from GTK 4.10 */

  test_keys ("<Alt>Home");
  test_wait_until (list == NULL || gtk_tree_view_get_visible_range (list, NULL, NULL));
  test_point_at (chooser, 0.5, 0.25);
  test_settle ();
  return chooser;
}

static gboolean
is_chooser_gone (void)
{
  return g_list_model_get_n_items (gtk_window_get_toplevels ()) == 1;
}

/* Closed under a held button, GTK 4.8's chooser leaks its list. If the list kept its model, the
 * next change in that folder would call the freed chooser. */
static void
test_closed_under_a_held_button (void)
{
  GtkTreeView *list = test_find (open_chooser (), GTK_TYPE_TREE_VIEW, NULL);
  GtkTreeModel *model = NULL;

  if (list != NULL)
    g_set_weak_pointer (&model, gtk_tree_view_get_model (list));
  test_press (1);
  test_settle ();
  test_keys ("Escape");
  test_release (1);
  test_wait_until (is_chooser_gone ());
  g_assert_null (model);
  test_desktop_reset ();
}

static gboolean
cancel_cb (gpointer chooser)
{
  gtk_dialog_response (chooser, GTK_RESPONSE_CANCEL);
  return G_SOURCE_REMOVE;
}

/* On a busy machine the answer can come between a right click and the menu that it asks for. */
static void
test_closed_before_its_menu (void)
{
  GtkWidget *chooser = open_chooser ();
  GtkWindow *window = gtk_window_get_transient_for (GTK_WINDOW (chooser));
  GtkWidget *entry = gtk_entry_new ();

  test_press (3);
  test_release (3);
  g_idle_add_full (G_PRIORITY_HIGH_IDLE, cancel_cb, chooser, NULL); /* after the click is read */
  test_settle ();
  test_wait_until (is_chooser_gone ());

  gtk_window_set_child (window, entry);
  gtk_widget_grab_focus (entry);
  test_present (window);
  test_keys ("a");
  g_assert_cmpstr (gtk_editable_get_text (GTK_EDITABLE (entry)), ==, "a");
  test_desktop_reset ();
}

int
main (int argc, char **argv)
{
  test_desktop_init (&argc, &argv);
  g_test_add_func ("/file-chooser/closed-under-a-held-button", test_closed_under_a_held_button);
  g_test_add_func ("/file-chooser/closed-before-its-menu", test_closed_before_its_menu);
  return g_test_run ();
}
