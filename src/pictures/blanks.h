/* Which of the tiles with nothing on them are covered, and which are empty. */
#pragma once

#include "pictures/clusters.h"

/* Sets their meanings and doubts from the meanings of the glyphs. */
void minado_clusters_judge_blanks (MinadoClusters *self);
