package penumbra.feature;

import static penumbra.feature.BlockMoments.BATCH;
import static penumbra.feature.BlockMoments.NEIGHBOURS;

import java.util.Arrays;
import java.util.function.IntFunction;
import penumbra.image.GreyImage;
import penumbra.image.Size;
import penumbra.sparse.Lasso;

/**
 * The sparse linear regression binary descriptor (Yang et al. 2015, equations 3 to 5).
 *
 * <p>In each block, the (block − 2)² inner pixels f are regressed on their eight neighbours X by
 * the lasso, min ½|f − Xα|² + λ|α|₁. Each neighbour gives a 1 if its coefficient is positive, and
 * else a 0. The rest is this project's choice: f and the columns of X are centred, and λ = weight ·
 * max|X'f|, so that neither a gain nor an offset of a block's brightness changes its bits.
 */
public record Slrb(int block, int stride, double weight) implements Feature {
  public Slrb {
    if (block < 4 || block > 32 || stride < 1 || stride > 32 || !(weight > 0 && weight < 1)) {
      throw new IllegalArgumentException(
          "block must be 4 to 32, stride 1 to 32, and weight above 0 and below 1");
    }
  }

  @Override
  public int length(Size size) {
    if (Math.min(size.height(), size.width()) < block) {
      throw new IllegalArgumentException("slrb needs at least " + new Size(block, block));
    }
    return blocks(size.height()) * blocks(size.width()) * NEIGHBOURS;
  }

  private int blocks(int side) {
    return (side - block) / stride + 1;
  }

  /** Blocks in reading order, and in each the neighbours in reading order. */
  @Override
  public float[] extract(GreyImage image) {
    int down = blocks(image.height());
    int across = blocks(image.width());
    int[] corners = new int[down * across];
    Arrays.setAll(corners, i -> (i / across * image.width() + i % across) * stride);
    float[] bits = new float[corners.length * NEIGHBOURS];
    BlockMoments moments = new BlockMoments(image, block);
    float[][] gram = new float[NEIGHBOURS][NEIGHBOURS];
    float[] products = new float[NEIGHBOURS];
    IntFunction<float[]> gramRows = neighbour -> gram[neighbour];
    Lasso lasso = new Lasso(NEIGHBOURS, (block - 2) * (block - 2));
    for (int i = 0, bit = 0; i < corners.length; i++) {
      if (i % BATCH == 0) {
        moments.measure(Arrays.copyOfRange(corners, i, Math.min(corners.length, i + BATCH)));
      }
      moments.copy(i % BATCH, gram, products);
      for (double alpha : lasso.solve(gramRows, products, weight, Double.POSITIVE_INFINITY)) {
        bits[bit++] = alpha > 0 ? 1 : 0;
      }
    }
    return bits;
  }
}
