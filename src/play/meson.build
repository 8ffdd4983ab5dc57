play_sources = files('dealer.c')
subdir('automatic')
subdir('generate')

play_lib = static_library('minado-play', play_sources, dependencies: base_dep, kwargs: layer)
