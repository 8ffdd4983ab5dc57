velha_lib = static_library('minado-velha',
  'computer.c',
  'match.c',
  'rules.c',
  dependencies: base_dep,
  kwargs: layer,
)
