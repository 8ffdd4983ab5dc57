app_sources += files(
  'collection.c',
  'editor-files.c',
  'editor-verdict.c',
  'editor.c',
  'walkthrough.c',
)
app_resources += gnome.compile_resources('puzzles-resources', 'puzzles.gresource.xml',
  c_name: 'minado_puzzles',
  source_dir: ['.', '../../../data/puzzles'],
)
