# Patel et al., Table 2: each of the 21 flashes as the gallery in turn, and the other 20 as probes.
# The report draws the 21x21 heat map. See docs/results.md.
title: One image a person, across the lights of CMU PIE
data: ${PENUMBRA_DATA}/pie
protocol: cross(name)
top: 2
method:
  local-dfr: local-dfr
  dfr: dfr
  DFR, Weberface: resize(48x42) | relight | weberface | ksvd
  slrb: slrb
  slrb, cosine: resize(96x84) | slrb | bit-cosine
  albedo: resize(48x42) | albedo | standardize | cosine
  dfr, first tuning: resize(48x42) | relight(0.215, 0.235, 0.78, tuning=1) | equalize | resize(24x21) | ksvd
  dfr, not halved: resize(48x42) | relight | equalize | ksvd
