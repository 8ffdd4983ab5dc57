unit_tests += files('test-velha.c')
window_tests += files('test-velha-page.c')
