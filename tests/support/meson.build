support_sources += files('boards.c', 'corpus.c', 'measure.c')
