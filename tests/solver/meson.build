support_sources += files('brute-force.c', 'corpus-positions.c', 'games.c') + tune_sources
unit_tests += files(
  'test-analysis.c',
  'test-automatic.c',
  'test-endgame.c',
  'test-guess.c',
  'test-limits.c',
  'test-player.c',
  'test-tune.c',
)
benchmarks += files('bench-solver.c')
