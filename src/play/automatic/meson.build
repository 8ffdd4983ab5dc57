play_sources += files(
  'jogador-automatico.c',
  'win-rate.c',
)
