solver_sources += files(
)
