play_sources += files(
  'ask-shape.c',
  'command.c',
  'dialogue.c',
  'jogador-humano.c',
  'progress.c',
  'prompt.c',
  'screen.c',
)
