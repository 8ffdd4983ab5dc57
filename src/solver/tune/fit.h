/* Fits the value network's weights to samples by temporal differences: a position's target is a
 * blend of the estimates of those that followed it, which is far less noisy than the game's result.
 * The descent is Adam's, on a Poisson loss, whose minimum is where the estimate is the targets'
 * mean, as it must be for values to be averaged. */
#pragma once

#include "solver/tune/self-play.h"

/* Starts from random weights, and rescales the samples, which must end with the end of a game.
 * A few at the start are held out, and the error there is printed. */
gboolean minado_fit (MinadoNetwork *weights, MinadoSample *samples, gsize n_samples, int passes,
                     GError **error);
