unit_tests += files(
  'test-layers.c',
  'test-layout.c',
  'test-record.c',
  'test-tabuleiro.c',
  'test-words.c',
)
