play_sources += files(
)
