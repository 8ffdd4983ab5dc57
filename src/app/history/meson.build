app_sources += files(
  'category-picker.c',
  'game-list.c',
  'games-page.c',
  'history-actions.c',
  'history-text.c',
  'history-page.c',
  'progress-chart.c',
  'statistics-page.c',
  'times-page.c',
)
app_resources += gnome.compile_resources('history-resources', 'history.gresource.xml',
  c_name: 'minado_history',
)
