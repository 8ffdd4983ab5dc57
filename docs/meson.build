if get_option('reference')
  assert(introspection, 'The reference is made from the introspection data')
  custom_target('reference',
    input: ['reference.toml', gir],
    output: 'minado-1',
    command: [
      find_program('gi-docgen'), 'generate', '--quiet', '--fatal-warnings', '--no-namespace-dir',
      '--config=@INPUT0@', '--output-dir=@OUTPUT@', '@INPUT1@',
    ],
    install: true,
    install_dir: get_option('datadir') / 'doc',
  )
endif
