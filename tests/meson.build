# Each folder adds its programs to these lists. A program is one file, named test-* or bench-*.
unit_tests = []
window_tests = []
benchmarks = []
# Helpers that several programs share.
support_sources = []

foreach folder : [
  'support', 'core', 'solver', 'explain', 'generate', 'formats', 'store', 'review', 'velha', 'cli',
]
  subdir(folder)
endforeach

test_env = environment({
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'G_DEBUG': 'gc-friendly',
  # Without it, LeakSanitizer misses leaked objects.
  'G_SLICE': 'always-malloc',
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
  'MINADO_CLI': meson.project_build_root() / 'minado-cli',
})

support_deps = [engine_dep, json_dep]
support_dep = declare_dependency(
  include_directories: '.',
  link_with: static_library('test-support', support_sources, dependencies: support_deps),
  dependencies: support_deps,
)

foreach source : unit_tests
  test(fs.stem(source).substring(5),
    executable(fs.stem(source), source, dependencies: support_dep),
    suite: 'unit',
    env: test_env,
    protocol: 'tap',
    timeout: 240,
  )
endforeach

foreach source : benchmarks
  benchmark(fs.stem(source).substring(6),
    executable(fs.stem(source), source, dependencies: support_dep),
    env: test_env,
    timeout: 600,
    verbose: true,
  )
endforeach
