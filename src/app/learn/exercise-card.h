/* What the card says of a sitting. */
#pragma once

#include "app/page/message.h"
#include "model/sitting.h"

MinadoMessage minado_say_sitting (const MinadoSittingState *sitting, guint slide);

/* "2 of 5", or the rating. */
char *minado_describe_sitting (const MinadoSittingState *sitting);
