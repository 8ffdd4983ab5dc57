store_lib = static_library('minado-store',
  dependencies: base_dep,
  kwargs: layer,
)
