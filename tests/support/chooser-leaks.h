#pragma once

/* Under a sanitizer, all that follows a file chooser is slow: give such a test its own process. */
void test_excuse_chooser_leaks (void);
