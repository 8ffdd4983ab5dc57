support_sources += files('chain.c')
unit_tests += files(
  'test-check.c',
  'test-graded.c',
  'test-no-guess.c',
  'test-puzzle.c',
)
benchmarks += files(
  'bench-check.c',
  'bench-no-guess.c',
)
