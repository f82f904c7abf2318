package penumbra.normalize;

import penumbra.image.Filter;
import penumbra.image.GreyImage;

/**
 * The DCT in the logarithm domain (Chen, Er and Wu 2006): ln(1 + I) without its mean and its lowest
 * {@code terms} other DCT terms, in zigzag order. The result stays a logarithm.
 */
public record LogDct(int terms) implements Filter {
  public LogDct {
    if (terms < 0 || terms > 10_000) {
      throw new IllegalArgumentException("terms must be 0 to 10000");
    }
  }

  @Override
  public GreyImage apply(GreyImage image) {
    CosineTransform dct = new CosineTransform(image.size());
    float[] spectrum = dct.forward(Logarithm.of(image));
    int left = Math.min(terms + 1, spectrum.length);
    for (int diagonal = 0; left > 0; diagonal++) {
      for (int step = 0; step <= diagonal && left > 0; step++) {
        int row = diagonal % 2 == 1 ? step : diagonal - step;
        int column = diagonal - row;
        if (row < image.height() && column < image.width()) {
          spectrum[row * image.width() + column] = 0;
          left--;
        }
      }
    }
    return new GreyImage(image.size(), dct.inverse(spectrum));
  }
}
