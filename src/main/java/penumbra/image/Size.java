package penumbra.image;

import java.io.Serializable;

/** Written as the papers write it, rows first: 48x42 is 48 high and 42 wide. */
public record Size(int height, int width) implements Serializable {
  public Size {
    if (height < 1 || width < 1) {
      throw new IllegalArgumentException("a size must be at least 1x1");
    }
  }

  public static Size parse(String text) {
    if (!text.matches("\\d{1,6}x\\d{1,6}")) {
      throw new IllegalArgumentException("'" + text + "' is not HEIGHTxWIDTH, such as 48x42");
    }
    int cross = text.indexOf('x');
    return new Size(
        Integer.parseInt(text.substring(0, cross)), Integer.parseInt(text.substring(cross + 1)));
  }

  public int area() {
    return Math.multiplyExact(height, width);
  }

  @Override
  public String toString() {
    return height + "x" + width;
  }
}
