/* Outside data with known answers, in the folder that MINADO_CORPUS names. */
#pragma once

/* The path of a file there. With no corpus it marks the running test as skipped and returns NULL.
 */
char *test_corpus_path (const char *name);
