app_sources += files(
  'badge.c',
  'move-card.c',
  'playback.c',
  'replay-save.c',
  'replay-window.c',
  'summary.c',
  'timeline.c',
)
app_resources += gnome.compile_resources('replay-resources', 'replay.gresource.xml',
  c_name: 'minado_replay',
)
