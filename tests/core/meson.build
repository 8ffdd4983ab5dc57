unit_tests += files(
  'test-layers.c',
  'test-layout.c',
  'test-game-log.c',
  'test-mouse.c',
  'test-tabuleiro.c',
  'test-words.c',
)
