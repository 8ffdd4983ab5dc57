app_sources += files(
  'analyze-card.c',
  'analyze-page.c',
  'analyze-sharing.c',
  'comparison.c',
  'draft-tools.c',
  'draft.c',
  'findings.c',
)
