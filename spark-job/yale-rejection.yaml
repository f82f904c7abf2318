# Patel et al., Fig. 4: half the people are not enrolled, and a block of each probe is noise.
# See docs/results.md.
title: Rejecting strangers under occlusion on Extended Yale B
data: ${PENUMBRA_DATA}/CroppedYale
protocol: metadata(repeats=3)
gallery-where: {subset: [1, 2]}
probes-where: {subset: 3}
strangers: 0.5
occlusion: [0, 0.1, 0.2, 0.3, 0.4, 0.5]
top: 2
method:
  local-dfr: local-dfr
  dfr: dfr
  DFR, raw pixels: resize(48x42) | ksvd(sparsity=15)
  DFR, Tan-Triggs: resize(48x42) | tan-triggs | ksvd(sparsity=15)
  # At a sparsity of 15 K-SVD is an SVD. Here the limit binds, and it iterates.
  DFR, Tan-Triggs, sparsity 5: resize(48x42) | tan-triggs | ksvd(sparsity=5)
