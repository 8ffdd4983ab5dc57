window_tests += files('test-history-export.c', 'test-history-page.c')
window_benchmarks += files('bench-history-page.c')
