# Patel et al., Table 3: recognition from one part of the face, without relighting. See docs/results.md.
title: Eye, nose and mouth on Extended Yale B
data: ${PENUMBRA_DATA}/CroppedYale
protocol: random(images=32, repeats=3)
top: 2
method:
  "DFR, {part}": resize(192x168) | part({part}) | tan-triggs | ksvd(sparsity=15)
  "DFR on raw pixels, {part}": resize(192x168) | part({part}) | ksvd(sparsity=15)
  # At a sparsity of 15 K-SVD is an SVD. Here the limit binds, and it iterates.
  "DFR, sparsity 5, {part}": resize(192x168) | part({part}) | tan-triggs | ksvd(sparsity=5)
  # A quarter of the pixels keeps the mouth within what the SVM can hold.
  "{matcher}, {part}": resize(96x84) | part({part}) | {match}
sweep:
  part: [eye, nose, mouth]
  matchers:
    - {matcher: SRC, match: sparse-code}
    - {matcher: NN, match: cosine}
    - {matcher: NS, match: subspace}
    - {matcher: SVM, match: linear-svm}
