support_sources += files('oracle.c')
unit_tests += files(
  'test-caption.c',
  'test-drills.c',
  'test-hint.c',
  'test-verdict.c',
  'test-reasoning.c',
)
benchmarks += files('bench-drills.c', 'bench-hints.c')
