app_sources += files(
  'badge.c',
  'move-card.c',
  'playback.c',
  'replay-save.c',
  'replay-window.c',
  'review-card.c',
  'timeline.c',
)
app_resources += gnome.compile_resources('replay-resources', 'replay.gresource.xml',
  c_name: 'minado_replay',
)
