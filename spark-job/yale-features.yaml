# Patel et al., Table 1: six matchers on four features at four dimensions. See docs/results.md.
title: Matchers and features on Extended Yale B
data: ${PENUMBRA_DATA}/CroppedYale
protocol: random(images=32, repeats=3)
top: 2
method:
  "{matcher}, {feature} {dims}": resize(48x42) | {light} {extract} | {match}
  # 38 people have at most 37 discriminants.
  "{matcher}, fisherfaces 30": resize(48x42) | {light} fisherfaces(30) | {match}
  "DFR, whitened eigenfaces {dims}": resize(48x42) | equalize | eigenfaces({dims}, whiten=true) | ksvd(sparsity=15)
  "DFR, Tan-Triggs eigenfaces {dims}": resize(96x84) | tan-triggs | eigenfaces({dims}) | ksvd(sparsity=15)
  # At a sparsity of 15 K-SVD is an SVD. Here the limit binds, and it iterates.
  "DFR, sparsity 5, eigenfaces {dims}": resize(48x42) | equalize | eigenfaces({dims}) | ksvd(sparsity=5)
  NN on raw pixels, eigenfaces 504: resize(48x42) | eigenfaces(504) | cosine
  dfr: dfr
  local-dfr: local-dfr
sweep:
  matchers:
    - {matcher: DFR, light: "equalize |", match: "ksvd(sparsity=15)"}
    - {matcher: CDPCA, light: "equalize |", match: class-pca}
    - {matcher: NN, light: "equalize |", match: cosine}
    - {matcher: SRC, light: "", match: sparse-code}
    - {matcher: NS, light: "", match: subspace}
    - {matcher: SVM, light: "", match: linear-svm}
  features:
    - {feature: downsampled, extract: "resize({size})"}
    - {feature: eigenfaces, extract: "eigenfaces({dims})"}
    - {feature: randomfaces, extract: "randomfaces({dims})"}
  sizes:
    - {dims: 30, size: 6x5}
    - {dims: 56, size: 8x7}
    - {dims: 120, size: 12x10}
    - {dims: 504, size: 24x21}
