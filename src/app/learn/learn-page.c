#include "app/learn/learn-page.h"

#include "app/common/style.h"
#include "app/learn/puzzle-list.h"

struct _MinadoLearnPage
{
  MinadoPage parent_instance;

  MinadoPuzzleList *puzzles;
};

G_DEFINE_FINAL_TYPE (MinadoLearnPage, minado_learn_page, MINADO_TYPE_PAGE)

static void
minado_learn_page_entered (MinadoPage *page)
{
  g_object_set (page, "first-focus", minado_puzzle_list_refresh (MINADO_LEARN_PAGE (page)->puzzles),
                NULL);
}

static void
random_cb (GtkWidget *widget, const char *action, GVariant *parameter)
{
  minado_puzzle_list_play_random (MINADO_LEARN_PAGE (widget)->puzzles);
}

static void
minado_learn_page_class_init (MinadoLearnPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  MINADO_PAGE_CLASS (klass)->entered = minado_learn_page_entered;
  g_type_ensure (MINADO_TYPE_PUZZLE_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MINADO_RESOURCES "learn/learn-page.ui");
  gtk_widget_class_bind_template_child (widget_class, MinadoLearnPage, puzzles);
  gtk_widget_class_install_action (widget_class, "learn.random-puzzle", NULL, random_cb);
  minado_page_class_bind (klass, "<Control>n", "learn.random-puzzle");
  minado_page_class_bind (klass, "<Control>e", "win.write-puzzle");
}

static void
minado_learn_page_init (MinadoLearnPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
