/* One short game, spelled in every replay format, and the helpers that the tests of formats and
 * stores share. */
#pragma once

#include "formats/document.h"

/* The game is won in five minutes, with two clicks of each kind. Its 3BV is 3. */
#define TEST_SAMPLE_BOARD "...*./...../*...."
#define TEST_SAMPLE_DATE 1700000000

typedef struct
{
  int version;
  int mode;
  gboolean variant; /* use the format's optional and rarer parts */
} TestSampleOptions;

GBytes *test_sample_evf (TestSampleOptions options);
GBytes *test_sample_rmv (TestSampleOptions options);
GBytes *test_sample_avf (TestSampleOptions options);
GBytes *test_sample_evfs (void); /* the game twice */
MinadoGame *test_sample_game (void);

/* The same, but for its last move, a reveal. */
MinadoGame *test_sample_game_ending (int cell, gint64 time_ms, MinadoAssists assists);

/* A file of tests/formats/fixtures. */
GBytes *test_fixture (const char *name);

GBytes *test_text_bytes (const char *text);

void test_assert_same_game (MinadoGame *game, MinadoGame *other);

/* Checks that @error is set and that its message contains @text. */
void test_assert_says (const GError *error, const char *text);
