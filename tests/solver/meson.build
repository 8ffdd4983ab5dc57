support_sources += files('brute-force.c', 'corpus-positions.c', 'games.c')
unit_tests += files(
  'test-analysis.c',
  'test-automatic.c',
  'test-chances.c',
  'test-endgame.c',
  'test-guess.c',
  'test-limits.c',
  'test-network.c',
  'test-player.c',
  'test-strength.c',
  'test-symmetry.c',
  'test-train.c',
)
benchmarks += files('bench-solver.c')
