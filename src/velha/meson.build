velha_lib = static_library('minado-velha',
  dependencies: base_dep,
  kwargs: layer,
)
