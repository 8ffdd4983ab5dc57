#pragma once

#define MINADO_RESOURCES "/org/minado/Minado/"

/* Applies a style sheet of the resources to every window. Call it once, from a class_init. */
void minado_load_style (const char *resource);
