# Kept out of libminado, which needs nothing but GLib.
pixbuf_dep = dependency('gdk-pixbuf-2.0', include_type: 'system')

pictures_lib = static_library('minado-pictures',
  'blanks.c',
  'clusters.c',
  'decode.c',
  'edges.c',
  'glyph.c',
  'lattice.c',
  'meaning.c',
  'screenshot.c',
  'tile.c',
  'tiling.c',
  dependencies: [base_dep, pixbuf_dep],
  kwargs: layer,
)
