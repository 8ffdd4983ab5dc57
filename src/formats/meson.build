formats_lib = static_library('minado-formats',
  dependencies: base_dep,
  kwargs: layer,
)
