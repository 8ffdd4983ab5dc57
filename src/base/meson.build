base_lib = static_library('minado-base',
  'day.c',
  'error.c',
  'i18n.c',
  'rating.c',
  'wording.c',
  dependencies: base_dep,
  kwargs: layer,
)
