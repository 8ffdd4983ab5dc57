/* A puzzle to solve, or a position to analyse, beside the game. Nothing here is timed or stored.
 *
 * Signals: "solved"; "next", when the player asks for another puzzle; and "edit" (const
 * MinadoSetup *), for this one in the editor. */
#pragma once

#include "app/window/play-window.h"

#define MINADO_TYPE_STUDY_WINDOW (minado_study_window_get_type ())
G_DECLARE_FINAL_TYPE (MinadoStudyWindow, minado_study_window, MINADO, STUDY_WINDOW,
                      MinadoPlayWindow)

/* Copies @setup. @id is that of a puzzle of the collection, or NULL. */
MinadoStudyWindow *minado_study_window_new (const MinadoSetup *setup, const char *name,
                                            const char *id);
const char *minado_study_window_get_id (MinadoStudyWindow *self);
