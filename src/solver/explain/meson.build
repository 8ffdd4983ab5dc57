solver_sources += files(
  'cells.c',
  'explanation.c',
  'groups.c',
  'hint.c',
  'judgement.c',
  'narration.c',
  'patterns.c',
  'phrases.c',
  'prover.c',
  'reasoning.c',
  'supposition.c',
)
