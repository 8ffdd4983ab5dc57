unit_tests += files(
)
