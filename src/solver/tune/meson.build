tune_sources = files('batch.c', 'compare.c', 'dealer.c', 'fit.c', 'self-play.c', 'weights-file.c')

executable('minado-tune', 'main.c', tune_sources,
  c_args: strict_args,
  link_with: [solver_lib, core_lib],
  dependencies: base_dep,
)
