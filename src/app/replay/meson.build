app_sources += files(
  'attempt-page.c',
  'badge.c',
  'chance-graph.c',
  'figure-list.c',
  'pace-list.c',
  'playback.c',
  'pointer-display.c',
  'replay-save.c',
  'review-page.c',
  'review-card.c',
  'section.c',
  'timeline.c',
)
app_resources += gnome.compile_resources('replay-resources', 'replay.gresource.xml',
  c_name: 'minado_replay',
)
