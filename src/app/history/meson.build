app_sources += files(
  'category-picker.c',
  'game-list.c',
  'game-row.c',
  'games-page.c',
  'history-actions.c',
  'history-editor.c',
  'history-text.c',
  'history-transfers.c',
  'history-page.c',
  'progress-chart.c',
  'query-bar.c',
  'statistics-page.c',
  'times-page.c',
  'transfer-bar.c',
)
app_resources += gnome.compile_resources('history-resources', 'history.gresource.xml',
  c_name: 'minado_history',
)
