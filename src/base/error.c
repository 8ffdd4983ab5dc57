#include "minado-base.h"

G_DEFINE_QUARK (minado_error, minado_error)
