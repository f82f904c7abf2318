package penumbra.recipe;

import java.util.List;
import java.util.Optional;
import penumbra.error.UsageException;
import penumbra.feature.Crop;
import penumbra.feature.Eigenfaces;
import penumbra.feature.Fisherfaces;
import penumbra.feature.Lbp;
import penumbra.feature.Ltp;
import penumbra.feature.Part;
import penumbra.feature.Pixels;
import penumbra.feature.Randomfaces;
import penumbra.feature.Slrb;
import penumbra.image.Gaussian;
import penumbra.image.Resize;
import penumbra.light.Relighter;
import penumbra.match.joint.SrcMatcher;
import penumbra.match.joint.SvmMatcher;
import penumbra.match.neighbour.AngleMatcher;
import penumbra.match.neighbour.BitCosineMatcher;
import penumbra.match.neighbour.ChiSquareMatcher;
import penumbra.match.neighbour.CosineMatcher;
import penumbra.match.neighbour.HammingMatcher;
import penumbra.match.patch.PatchMatcher;
import penumbra.match.subspace.ClassPcaMatcher;
import penumbra.match.subspace.KSvdMatcher;
import penumbra.match.subspace.NearestSubspaceMatcher;
import penumbra.normalize.Albedo;
import penumbra.normalize.Equalize;
import penumbra.normalize.Gamma;
import penumbra.normalize.GeneralizedWeberface;
import penumbra.normalize.Gradientfaces;
import penumbra.normalize.Homomorphic;
import penumbra.normalize.LogDct;
import penumbra.normalize.Logarithm;
import penumbra.normalize.RelativeGradient;
import penumbra.normalize.Retinex;
import penumbra.normalize.SelfQuotient;
import penumbra.normalize.Standardize;
import penumbra.normalize.TanTriggs;
import penumbra.normalize.Wavelet;
import penumbra.normalize.Weberface;

/**
 * Every stage that a recipe may name. Help, parsing and the contract tests follow from this list.
 */
public final class Catalogue {
  public static final List<Stage> STAGES =
      List.of(
          // Augmenters
          new Stage(
              "relight(eyeX=0.215, eyeY=0.235, mouthY=0.78, ambient=0.1)",
              Relighter.class,
              "Nine relit copies, from the estimated albedo"),
          // Filters
          new Stage("resize(size)", Resize.class, "To HEIGHTxWIDTH, by area or bicubically"),
          new Stage("blur(sigma=1)", Gaussian.class, "Gaussian blur"),
          new Stage("equalize", Equalize.class, "Histogram equalisation, with the mean removed"),
          new Stage(
              "crop(top=0, left=0, bottom=1, right=1)",
              Crop.class,
              "A rectangle, by fractions of the height and width"),
          new Stage("part(region)", Part.class, "The eye, nose or mouth of a tight crop"),
          new Stage("standardize", Standardize.class, "Zero mean and unit variance"),
          new Stage("gamma(gamma=0.2)", Gamma.class, "Gamma intensity correction"),
          new Stage("log", Logarithm.class, "The logarithm transform"),
          new Stage("retinex(small=7, medium=15, large=21)", Retinex.class, "Multi-scale Retinex"),
          new Stage(
              "homomorphic(boost=8, cutoff=0.12, order=2)",
              Homomorphic.class,
              "Butterworth high-boost of the logarithm"),
          new Stage(
              "log-dct(terms=50)", LogDct.class, "The logarithm without its lowest DCT terms"),
          new Stage(
              "wavelet(levels=1, gain=2)",
              Wavelet.class,
              "Equalised approximation and amplified details"),
          new Stage(
              "self-quotient",
              SelfQuotient.class,
              "The image over edge-preserving smoothings of itself"),
          new Stage(
              "relative-gradient(sigma=0.75)",
              RelativeGradient.class,
              "Gradient magnitude over brightness"),
          new Stage(
              "gradientfaces(sigma=0.75)",
              Gradientfaces.class,
              "Gradient directions, to be matched by angles"),
          new Stage(
              "weberface(sigma=1, alpha=2)", Weberface.class, "Contrast with the eight neighbours"),
          new Stage(
              "generalized-weberface(sigma=0.75, alpha=2, radius=2, decay=2)",
              GeneralizedWeberface.class,
              "Contrast with a wider, weighted neighbourhood"),
          new Stage(
              "tan-triggs(gamma=0.2, inner=1, outer=2, alpha=0.1, tau=10)",
              TanTriggs.class,
              "Gamma, difference of Gaussians and contrast equalisation"),
          new Stage(
              "albedo(eyeX=0.215, eyeY=0.235, mouthY=0.78)", Albedo.class, "The estimated albedo"),
          // Features
          new Stage("pixels", Pixels.class, "The pixels themselves; used when no feature is named"),
          new Stage(
              "slrb(block=6, stride=2, weight=0.1)",
              Slrb.class,
              "Signs of each block's sparse regression on neighbouring pixels"),
          new Stage("lbp(radius=2, cell=8)", Lbp.class, "Histograms of local binary patterns"),
          new Stage(
              "ltp(radius=2, cell=8, threshold=5)",
              Ltp.class,
              "Histograms of local ternary patterns"),
          // Fitted features
          new Stage(
              "eigenfaces(dimensions=120, whiten=false)", Eigenfaces.class, "Principal components"),
          new Stage(
              "fisherfaces(dimensions=120, components=300)",
              Fisherfaces.class,
              "Linear discriminants, at most one fewer than there are people"),
          new Stage(
              "randomfaces(dimensions=120)", Randomfaces.class, "Gaussian random projections"),
          // Matchers
          new Stage(
              "patches(atoms=8, sparsity=8, stride=6, shift=1, half=0.17, outline=0.7, weighted=true, fair=true)",
              PatchMatcher.class,
              "Projection onto a small dictionary for each patch of lighting-normalised texture"),
          new Stage(
              "ksvd(atoms=15, sparsity=5, iterations=20, fair=false)",
              KSvdMatcher.class,
              "Projection onto each person's K-SVD dictionary"),
          new Stage("subspace(dimensions=9)", NearestSubspaceMatcher.class, "Nearest subspace"),
          new Stage(
              "class-pca(components=15)",
              ClassPcaMatcher.class,
              "Projection onto each person's mean and principal components"),
          new Stage("cosine", CosineMatcher.class, "Nearest neighbour among unit vectors"),
          new Stage("chi-square", ChiSquareMatcher.class, "Nearest neighbour among histograms"),
          new Stage("angles", AngleMatcher.class, "Nearest neighbour among directions"),
          new Stage(
              "hamming",
              HammingMatcher.class,
              "Nearest neighbour among packed bits, by the share that agree"),
          new Stage(
              "bit-cosine(centred=true)",
              BitCosineMatcher.class,
              "Nearest neighbour among packed bits, by cosine"),
          new Stage(
              "sparse-code(error=0.05, weight=0.001, score=residual)",
              SrcMatcher.class,
              "SRC: one sparse code over the whole gallery"),
          new Stage(
              "linear-svm(cost=10)",
              SvmMatcher.class,
              "A linear SVM for each person against the rest"));

  private Catalogue() {}

  /** One stage on its own, from its text in a recipe. */
  public static Object build(String written) {
    Call call = Call.parse(written);
    return require(call, "stage").build(call).instance();
  }

  /** The stage that is called, where a word of this kind was expected. */
  static Stage require(Call call, String kind) {
    return find(call.name())
        .orElseThrow(
            () ->
                new UsageException(
                    "There is no "
                        + kind
                        + " '"
                        + call.name()
                        + "'. The command 'methods' lists them."));
  }

  static Optional<Stage> find(String name) {
    return STAGES.stream().filter(stage -> stage.name().equals(name)).findFirst();
  }
}
