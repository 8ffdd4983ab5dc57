play_sources = []
subdir('automatic')
subdir('generate')
subdir('human')
subdir('review')

play_lib = static_library('minado-play', play_sources, dependencies: base_dep, kwargs: layer)
