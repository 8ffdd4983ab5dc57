app_sources = files(
  'application.c',
  'board/art.c',
  'board/axis.c',
  'board/board-answers.c',
  'board/board-keys.c',
  'board/board-picture.c',
  'board/board-pointer.c',
  'board/board-reading.c',
  'board/board-view.c',
  'board/caption-label.c',
  'board/cell-button.c',
  'board/cell-grid.c',
  'board/cell-look.c',
  'board/confetti.c',
  'board/figures.c',
  'board/glyphs.c',
  'board/motion.c',
  'board/odds.c',
  'board/outline.c',
  'board/palette.c',
  'board/pixel-art.c',
  'board/reason-marks.c',
  'board/sound.c',
  'board/speech.c',
  'board/synth.c',
  'board/tile.c',
  'common/dialogs.c',
  'common/file-chooser.c',
  'common/focus-watch.c',
  'common/job.c',
  'common/names.c',
  'common/renderer.c',
  'common/settings.c',
  'common/style.c',
  'dialogs/custom-dialog.c',
  'dialogs/help.c',
  'dialogs/how-to-play.c',
  'dialogs/preferences.c',
  'dialogs/shortcuts.c',
  'game/autopilot.c',
  'game/coach.c',
  'game/generation.c',
  'game/keeper.c',
  'game/planner.c',
  'game/session.c',
  'opening.c',
  'request.c',
  'window/game-window.c',
  'window/message.c',
  'window/message-panel.c',
  'window/next-game.c',
  'window/play-window.c',
  'window/play-window-actions.c',
  'window/sharing.c',
  'window/status-bar.c',
  'window/study-window.c',
  'windows.c',
)
app_resources = []
app_resources += gnome.compile_resources('minado-resources', 'minado.gresource.xml',
  c_name: 'minado',
  source_dir: ['.', '../../data'],
)

subdir('history')
subdir('puzzles')
subdir('replay')
subdir('velha')

app_deps = [
  engine_dep,
  dependency('gmodule-no-export-2.0', include_type: 'system'),
  dependency('gtk4', version: '>= 4.8', include_type: 'system'),
  dependency('libadwaita-1', version: '>= 1.2', include_type: 'system'),
]

# Resources register themselves, so nothing refers to them and they must be linked whole. GLib
# writes their code, which is not held to the strict warnings.
app_dep = declare_dependency(
  link_with: static_library('minado-app', app_sources, dependencies: app_deps, kwargs: layer),
  link_whole: static_library('minado-resources', app_resources, dependencies: gio_dep),
  dependencies: app_deps,
)
