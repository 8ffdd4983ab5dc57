support_sources += files('boards.c', 'corpus.c', 'measure.c')
window_support_sources += files('chooser-leaks.c', 'desktop.c')
