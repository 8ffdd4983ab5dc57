support_sources += files('brute-force.c', 'corpus-positions.c')
unit_tests += files(
  'test-analysis.c',
)
