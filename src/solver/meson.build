solver_sources = files(
)
subdir('explain')

solver_lib = static_library('minado-solver', solver_sources, dependencies: base_dep, kwargs: layer)
