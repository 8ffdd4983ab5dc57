foreach page : gui ? ['minado.6', 'minado-cli.6'] : ['minado-cli.6']
  install_man(page)
  install_man('pt_BR' / page, locale: 'pt_BR')
endforeach
