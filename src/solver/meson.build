solver_sources = files(
  'analysis.c',
  'estimate.c',
  'frontier.c',
  'grid.c',
  'guess/book.c',
  'guess/candidates.c',
  'guess/effort.c',
  'guess/endgame.c',
  'guess/first-move.c',
  'guess/flip.c',
  'guess/guesser.c',
  'guess/layouts.c',
  'guess/lookahead.c',
  'guess/outlook.c',
  'guess/promise.c',
  'guess/threats.c',
  'guess/traits.c',
  'guess/view.c',
  'outline.c',
  'pairs.c',
  'part.c',
  'player.c',
  'scene.c',
  'sweep.c',
)
subdir('explain')

solver_lib = static_library('minado-solver', solver_sources, dependencies: base_dep, kwargs: layer)

subdir('tune')
