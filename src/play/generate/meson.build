play_sources += files(
  'check.c',
  'puzzle.c',
  'two-rules.c',
)
