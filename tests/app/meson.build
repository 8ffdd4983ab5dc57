window_tests += files(
  'test-board-view.c',
)
unit_tests += files(
)
