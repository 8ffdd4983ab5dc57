solver_sources = files(
  'analysis.c',
  'component.c',
  'estimate.c',
  'frontier.c',
  'grid.c',
  'grouping.c',
  'guess/book.c',
  'guess/candidates.c',
  'guess/effort.c',
  'guess/endgame.c',
  'guess/features.c',
  'guess/fifty-fifty-risk.c',
  'guess/fifty-fifty.c',
  'guess/first-move.c',
  'guess/guesser.c',
  'guess/layouts.c',
  'guess/lookahead.c',
  'guess/network.c',
  'guess/progress.c',
  'guess/search-window.c',
  'join.c',
  'local.c',
  'pairs.c',
  'player.c',
  'sweep.c',
)

solver_lib = static_library('minado-solver', solver_sources, dependencies: base_dep, kwargs: layer)

subdir('tune')
