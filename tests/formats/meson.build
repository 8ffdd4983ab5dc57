support_sources += files('samples.c')

unit_tests += files(
  'test-board-reader.c',
  'test-documents.c',
  'test-replay-formats.c',
  'test-text-reader.c',
)

# tests/fuzz/run builds these with libFuzzer. Here they are kept compiling and working.
support_sources += files('../fuzz/entry.c', '../fuzz/seeds.c', '../fuzz/targets.c')
unit_tests += files('../fuzz/test-fuzz-targets.c')
