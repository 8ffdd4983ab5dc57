strict_args = cc.get_supported_arguments(
  '-Wcast-align', '-Wduplicated-branches', '-Wduplicated-cond', '-Wfloat-conversion', '-Wformat=2',
  '-Wimplicit-fallthrough', '-Wlogical-op', '-Wmissing-declarations', '-Wmissing-prototypes',
  '-Wold-style-definition', '-Wpointer-arith', '-Wredundant-decls', '-Wshadow',
  '-Wstrict-prototypes', '-Wundef', '-Wvla', '-Wwrite-strings',
)

base_dep = declare_dependency(
  include_directories: include_directories('..', '.', 'include'),
  dependencies: [gio_dep, math_dep],
)

# Each folder is a static library that exports nothing but what the public headers mark.
layer = {'c_args': strict_args, 'gnu_symbol_visibility': 'hidden', 'pic': true}

subdir('core')
subdir('solver')
subdir('play')
subdir('velha')
# Its grid helper has the name of one in the solver.
layer += {'c_args': strict_args + ['-Dminado_grid_clear=minado_text_grid_clear']}
subdir('formats')
layer += {'c_args': strict_args}
subdir('store')
subdir('cli')

engine_dep = declare_dependency(
  link_with: [store_lib, formats_lib, play_lib, solver_lib, velha_lib, core_lib],
  dependencies: base_dep,
)

libminado = shared_library('minado',
  link_whole: [core_lib, solver_lib, play_lib, velha_lib],
  dependencies: base_dep,
  version: '1.0.0',
  install: true,
)

public_headers = files(
  'include/minado.h',
  'include/minado-base.h',
  'include/minado-jogador-automatico.h',
  'include/minado-jogador-humano.h',
  'include/minado-puzzle.h',
  'include/minado-tabuleiro.h',
  'include/minado-velha.h',
)
install_headers(public_headers, subdir: 'minado')

import('pkgconfig').generate(libminado,
  description: 'Minesweeper rules, players and puzzles',
  subdirs: 'minado',
  requires: 'gobject-2.0',
)

if get_option('introspection')
  gir = gnome.generate_gir(libminado,
    sources: [public_headers, 'core/tabuleiro.c'],
    namespace: 'Minado',
    nsversion: '1',
    header: 'minado.h',
    export_packages: 'minado',
    includes: 'GObject-2.0',
    extra_args: ['--quiet', '--warn-all'],
    install: true,
  )
endif

if gui
  subdir('app')
endif
