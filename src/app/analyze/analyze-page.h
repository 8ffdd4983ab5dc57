/* The Analyse place: any position, drawn, typed or read from a screenshot, and analysed as it
 * changes. Each function here goes there, in @widget's window; undo brings back what it showed. */
#pragma once

#include "app/page/board-page.h"
#include "pictures/screenshot.h"

#define MINADO_TYPE_ANALYZE_PAGE (minado_analyze_page_get_type ())
G_DECLARE_FINAL_TYPE (MinadoAnalyzePage, minado_analyze_page, MINADO, ANALYZE_PAGE, MinadoBoardPage)

void minado_analyze_position (GtkWidget *widget, const MinadoPosition *position);

/* Takes @screenshot. */
void minado_analyze_screenshot (GtkWidget *widget, MinadoScreenshot *screenshot);

/* Asks which of @rivals, the MinadoReading of one typed board, was meant. */
void minado_analyze_one_of (GtkWidget *widget, const GPtrArray *rivals);
