# SLRB against the normalisers and descriptors that Yang et al. name, from one frontally lit image a
# person. See docs/results.md.
title: One image a person on Extended Yale B, by lighting subset
data: ${PENUMBRA_DATA}/CroppedYale
protocol: metadata
gallery-where: {light: A+000E+00}
by: subset
top: 2
method:
  local-dfr: local-dfr
  dfr: dfr
  slrb: slrb
  slrb, cosine: resize(96x84) | slrb | bit-cosine
  slrb, uncentred cosine: resize(96x84) | slrb | bit-cosine(centred=false)
  lbp: resize(96x84) | lbp | chi-square
  ltp: resize(96x84) | ltp | chi-square
  tan-triggs, ltp: resize(96x84) | tan-triggs | ltp(threshold=0.1) | chi-square
  gradientfaces: resize(96x84) | gradientfaces | angles
  pixels: resize(96x84) | standardize | cosine
  "{filter}": resize(96x84) | {filter} | standardize | cosine
sweep:
  filter: [equalize, gamma, log, retinex, homomorphic, log-dct, wavelet, self-quotient, relative-gradient,
           weberface, generalized-weberface, tan-triggs, albedo]
