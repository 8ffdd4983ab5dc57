support_sources += files('games.c')
unit_tests += files('test-diagnosis.c', 'test-figures.c', 'test-one-judge.c', 'test-review.c')
window_tests += files('test-judged-cards.c', 'test-review-page.c')
benchmarks += files('bench-replays.c', 'bench-review.c')
