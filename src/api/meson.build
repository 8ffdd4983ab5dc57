api_lib = static_library('minado-api',
  'game.c',
  dependencies: base_dep,
  kwargs: layer,
)
