support_sources += files('samples.c')

unit_tests += files(
  'test-board-reader.c',
  'test-documents.c',
  'test-replay-formats.c',
)
