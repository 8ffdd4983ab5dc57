#pragma once

/* With no graphics device GTK emulates GL, at five times the memory and ten times the cost of a
 * move. This picks its plain renderer then, unless the user chose one. Call it before GTK starts.
 */
void minado_choose_renderer (void);
