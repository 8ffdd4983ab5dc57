/* A drop-down of boards, each with its first-move rule. It emits "changed" when another is chosen.
 */
#pragma once

#include "store/category.h"

#include <adwaita.h>

#define MINADO_TYPE_CATEGORY_PICKER (minado_category_picker_get_type ())
G_DECLARE_FINAL_TYPE (MinadoCategoryPicker, minado_category_picker, MINADO, CATEGORY_PICKER, AdwBin)

/* Adds a choice, unless it is there. */
void minado_category_picker_offer (MinadoCategoryPicker *self, const MinadoCategory *category);

/* Leaves only the chosen one. */
void minado_category_picker_clear (MinadoCategoryPicker *self);

void minado_category_picker_set (MinadoCategoryPicker *self, const MinadoCategory *category);
const MinadoCategory *minado_category_picker_get (MinadoCategoryPicker *self);
