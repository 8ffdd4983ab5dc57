app_sources += files('marks.c', 'score-card.c', 'velha-cell.c', 'velha-page.c')
app_resources += gnome.compile_resources('velha-resources', 'velha.gresource.xml',
  c_name: 'minado_velha',
)
