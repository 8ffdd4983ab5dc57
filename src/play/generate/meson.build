play_sources += files(
  'check.c',
  'daily.c',
  'demand.c',
  'no-guess.c',
  'playthrough.c',
  'puzzle.c',
  'repair.c',
  'two-rules.c',
)
