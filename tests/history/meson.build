window_tests += files('test-history-export.c', 'test-history-window.c')
window_benchmarks += files('bench-history-window.c')
