typed_lib = static_library('minado-typed',
  'grids.c',
  'position-reader.c',
  'readings.c',
  'rows.c',
  'symbols.c',
  dependencies: base_dep,
  kwargs: layer,
)
