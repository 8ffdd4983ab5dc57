completions_dir = get_option('datadir') / 'bash-completion/completions'

# One script serves both programs. bash-completion loads it by the name of the command.
install_data('minado.bash', rename: 'minado-cli', install_dir: completions_dir)
if gui
  install_symlink('minado', pointing_to: 'minado-cli', install_dir: completions_dir)
endif
