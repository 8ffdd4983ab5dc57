support_sources += files('run.c')

unit_tests += files(
  'test-cli-docs.c',
  'test-cli-files.c',
  'test-cli-frame.c',
  'test-cli-history.c',
  'test-cli-learn.c',
  'test-cli-play.c',
  'test-cli-rival.c',
  'test-cli-review.c',
  'test-cli-solver.c',
  'test-cli-velha.c',
  'test-human.c',
)
