unit_tests += files('test-velha.c')
