window_tests += files(
  'test-editor.c',
  'test-picker.c',
)
window_benchmarks += files('bench-editor.c')
