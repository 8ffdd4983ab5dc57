#pragma once

#include "app/learn/lesson-page.h"

/* The rules, in about a minute. */
extern const MinadoLesson minado_first_lesson;
