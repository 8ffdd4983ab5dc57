install_man('minado-cli.6')
if gui
  install_man('minado.6')
endif
