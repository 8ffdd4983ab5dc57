support_sources += files('brute-force.c', 'corpus-positions.c', 'games.c')
unit_tests += files(
  'test-analysis.c',
  'test-automatic.c',
  'test-endgame.c',
  'test-player.c',
)
benchmarks += files('bench-solver.c')
