/* Jogo da Velha: a match, its grid of buttons and its score. */
#pragma once

#include "app/page/page.h"

#define MINADO_TYPE_VELHA_PAGE (minado_velha_page_get_type ())
G_DECLARE_FINAL_TYPE (MinadoVelhaPage, minado_velha_page, MINADO, VELHA_PAGE, MinadoPage)
