/* The monkey's hands and eyes: XTest's keys and pointer, and what any X client can see of another's
 * windows. The display must hold no program but the one under test. */
#pragma once

#include <glib.h>

typedef struct
{
  int x;
  int y;
  int width;
  int height;
} Area;

typedef struct
{
  int n_windows;   /* more than one when a dialog is open */
  char title[128]; /* of the window on top */
  Area window;
  Area menu; /* empty when none is open */
} View;

void screen_open (void);
void screen_close (void);

/* Also gives the keyboard to the window on top, brings it back if it was minimised, and keeps the
 * main window in the screen's corner. */
View screen_look (void);

/* Asks the main window for an answer, which comes once it has read all the input before. */
void screen_ping (void);
gboolean screen_wait_for_answer (int ms);

/* @chord is a keysym's name after any modifiers, such as "ctrl+shift+z". */
void screen_key (const char *chord);
void screen_move (int x, int y);
void screen_button (int button, gboolean is_down);
void screen_resize (int width, int height);
/* As the window manager's close button does, to the window on top. */
void screen_close_window (void);
