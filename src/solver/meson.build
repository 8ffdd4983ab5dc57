solver_sources = files(
  'analysis.c',
  'estimate.c',
  'frontier.c',
  'grid.c',
  'outline.c',
  'pairs.c',
  'part.c',
  'player.c',
  'scene.c',
  'sweep.c',
)
subdir('explain')

solver_lib = static_library('minado-solver', solver_sources, dependencies: base_dep, kwargs: layer)
