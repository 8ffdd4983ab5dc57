support_sources += files('oracle.c')
unit_tests += files(
  'test-reasoning.c',
)
benchmarks += files('bench-hints.c')
