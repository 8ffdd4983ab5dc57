support_sources += files('render.c')

unit_tests += files('test-cli-positions.c', 'test-no-total.c', 'test-screenshot.c', 'test-typed.c')
benchmarks += files('bench-positions.c')
window_tests += files('test-analyze-page.c')
window_benchmarks += files('bench-analyze-page.c')
