/* Not a GtkShortcutsWindow, which cannot be made narrow and which newer GTK drops. */
#include "app/dialogs/help.h"
#include "core/i18n.h"

/* An entry with no keys begins a group. */
static const struct
{
  const char *title;
  const char *keys;
} entries[] = {
  { N_ ("Playing"), NULL },
  { N_ ("Move the Cursor"), "Left Right Up Down" },
  { N_ ("Open a Cell, or All Around a Number"), "space Return" },
  { N_ ("Flag"), "f" },
  { N_ ("Leap Eight Cells"), "<Control>Right" },
  { N_ ("Start or End of the Row"), "Home End" },
  { N_ ("Pause"), "p" },
  { N_ ("Coach"), NULL },
  { N_ ("Hint"), "h" },
  { N_ ("Probabilities"), "o" },
  { N_ ("Undo"), "<Control>z" },
  { N_ ("Redo"), "<Control><Shift>z" },
  { N_ ("AI Plays"), "<Control>i" },
  { N_ ("Hide the Hint or Stop the AI"), "Escape" },
  { N_ ("Game"), NULL },
  { N_ ("New Game"), "F2 <Control>n" },
  { N_ ("Retry This Board"), "<Control>r" },
  { N_ ("Fácil, Médio or Difícil"), "<Control>1...3" },
  { N_ ("Custom Board"), "<Control>4" },
  { N_ ("Review This Game"), "<Control>e" },
  { N_ ("Best Times and History"), "<Control>t" },
  { N_ ("Board"), NULL },
  { N_ ("Zoom In"), "<Control>plus" },
  { N_ ("Zoom Out"), "<Control>minus" },
  { N_ ("Best Fit"), "<Control>0" },
  { N_ ("Copy Board Code"), "<Control>c" },
  { N_ ("Paste a Code or Position"), "<Control>v" },
  { N_ ("Open"), "<Control>o" },
  { N_ ("Save Board"), "<Control>s" },
  { N_ ("General"), NULL },
  { N_ ("Main Menu"), "F10" },
  { N_ ("How to Play"), "F1" },
  { N_ ("Preferences"), "<Control>comma" },
  { N_ ("Keyboard Shortcuts"), "<Control>question" },
  { N_ ("Quit"), "<Control>q" },
};

GtkWindow *
minado_shortcuts_window_new (void)
{
  AdwPreferencesPage *page = NULL;
  AdwPreferencesGroup *group = NULL;
  GtkWindow *window = minado_help_window_new (_ ("Keyboard Shortcuts"), &page);

  for (gsize i = 0; i < G_N_ELEMENTS (entries); i++)
    if (entries[i].keys == NULL)
      {
        group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", _ (entries[i].title), NULL);
        adw_preferences_page_add (page, group);
      }
    else
      {
        AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", _ (entries[i].title), NULL);

        adw_action_row_add_suffix (row, g_object_new (GTK_TYPE_SHORTCUT_LABEL, "accelerator",
                                                      entries[i].keys, "valign", GTK_ALIGN_CENTER,
                                                      NULL));
        gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                        entries[i].keys, -1);
        adw_preferences_group_add (group, GTK_WIDGET (row));
      }
  return window;
}
