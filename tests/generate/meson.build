support_sources += files('chain.c')
unit_tests += files(
  'test-check.c',
)
