/* From mouse events to moves. */
#include "core/mouse.h"
#include "support/boards.h"

#include <string.h>

/* Capitals press and small letters release; S is a left press with Shift. */
static void
assert_clicks (const char *events, int cell, gboolean left_chords, const char *expected)
{
  static const char symbols[] = "LSlRrMmB";
  g_autoptr (MinadoPosition) position = test_position ("1.", 1);
  g_autoptr (GString) clicks = g_string_new (NULL);
  MinadoMouse mouse = { .left_chords = left_chords };

  for (; *events != '\0'; events++)
    {
      MinadoClick click = minado_mouse_handle (
          &mouse, (MinadoMouseEvent)(strchr (symbols, *events) - symbols), position, cell);
      g_string_append_c (clicks, "-RCMI"[click]);
    }
  g_assert_cmpstr (clicks->str, ==, expected);
  g_assert_cmpint (minado_mouse_pending (&mouse, position, cell), ==, MINADO_CLICK_NONE);
}

static void
test_mouse (void)
{
  assert_clicks ("Ll", 1, TRUE, "-R");
  assert_clicks ("Ll", 0, FALSE, "-R");
  assert_clicks ("Ll", 0, TRUE, "-C");
  assert_clicks ("Sl", 0, FALSE, "-C");
  assert_clicks ("Rr", 1, FALSE, "M-");
  assert_clicks ("Rr", 0, FALSE, "-I");
  assert_clicks ("Rr", MINADO_NO_CELL, FALSE, "-I");
  assert_clicks ("LRlr", 0, FALSE, "--C-");
  assert_clicks ("RLrl", 0, TRUE, "--C-");
  assert_clicks ("RLlLlr", 1, FALSE, "M-C-C-");
  assert_clicks ("Mm", 0, FALSE, "-C");
  assert_clicks ("Blr", 0, FALSE, "-C-");
}

static void
test_swallowed_release (void)
{
  g_autoptr (MinadoPosition) position = test_position ("1.", 1);
  MinadoMouse mouse = { 0 };

  minado_mouse_handle (&mouse, MINADO_MOUSE_LEFT_PRESS, position, 1);
  minado_mouse_keep_held (&mouse, FALSE, FALSE, FALSE);
  g_assert_cmpint (minado_mouse_handle (&mouse, MINADO_MOUSE_RIGHT_PRESS, position, 1), ==,
                   MINADO_CLICK_MARK);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/mouse/clicks", test_mouse);
  g_test_add_func ("/mouse/swallowed-release", test_swallowed_release);
  return g_test_run ();
}
