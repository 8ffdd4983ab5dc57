support_sources += files('games.c')
unit_tests += files('test-review.c')
