window_tests += files(
)
