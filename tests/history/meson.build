window_tests += files('test-history-window.c')
window_benchmarks += files('bench-history-window.c')
