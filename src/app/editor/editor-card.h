/* What the editor's card says of the puzzle, and the tools that it offers. */
#pragma once

#include "app/page/message.h"
#include "model/puzzle-document.h"

MinadoMessage minado_say_check (MinadoPuzzleDocument *document);
