minado_tune = executable('minado-tune',
  'compare.c',
  'fit.c',
  'main.c',
  'self-play.c',
  c_args: strict_args,
  link_with: [solver_lib, core_lib],
  dependencies: base_dep,
)
