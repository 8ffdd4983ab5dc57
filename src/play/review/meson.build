play_sources += files(
  'report.c',
  'review.c',
)
