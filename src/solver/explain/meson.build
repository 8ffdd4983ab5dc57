solver_sources += files(
  'phrases.c',
)
