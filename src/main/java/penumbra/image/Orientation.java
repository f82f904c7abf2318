package penumbra.image;

import com.drew.imaging.ImageProcessingException;
import com.drew.imaging.jpeg.JpegMetadataReader;
import com.drew.imaging.png.PngChunk;
import com.drew.imaging.png.PngChunkReader;
import com.drew.imaging.png.PngChunkType;
import com.drew.imaging.webp.WebpMetadataReader;
import com.drew.lang.ByteArrayReader;
import com.drew.lang.SequentialByteArrayReader;
import com.drew.metadata.Metadata;
import com.drew.metadata.exif.ExifIFD0Directory;
import com.drew.metadata.exif.ExifReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Set;

/** How a camera stored a photo: EXIF's orientation tag, 1 to 8. */
record Orientation(int tag) {
  private static final Orientation UPRIGHT = new Orientation(1);

  static Orientation of(ImageFormat format, byte[] content) {
    if (format == ImageFormat.PNM) {
      return UPRIGHT;
    }
    try {
      ExifIFD0Directory exif =
          exif(format, content).getFirstDirectoryOfType(ExifIFD0Directory.class);
      Integer tag = exif == null ? null : exif.getInteger(ExifIFD0Directory.TAG_ORIENTATION);
      return tag == null || tag < 1 || tag > 8 ? UPRIGHT : new Orientation(tag);
    } catch (ImageProcessingException | IOException | RuntimeException e) {
      // Viewers show a photo with broken metadata as it is stored.
      return UPRIGHT;
    }
  }

  boolean isUpright() {
    return tag == 1;
  }

  GreyImage upright(GreyImage stored) {
    if (isUpright()) {
      return stored;
    }
    int width = stored.width();
    boolean transposed = tag >= 5;
    boolean fromRight = tag == 2 || tag == 3 || tag == 7 || tag == 8;
    boolean fromBottom = tag == 3 || tag == 4 || tag == 6 || tag == 7;
    int corner = (fromBottom ? (stored.height() - 1) * width : 0) + (fromRight ? width - 1 : 0);
    int along = fromRight ? -1 : 1;
    int down = fromBottom ? -width : width;
    int rowStep = transposed ? along : down;
    int columnStep = transposed ? down : along;
    GreyImage turned =
        new GreyImage(
            transposed
                ? new Size(/* height= */ width, /* width= */ stored.height())
                : stored.size());
    float[] from = stored.pixels();
    float[] to = turned.pixels();
    for (int row = 0, out = 0; row < turned.height(); row++) {
      for (int column = 0; column < turned.width(); column++) {
        to[out++] = from[corner + row * rowStep + column * columnStep];
      }
    }
    return turned;
  }

  /** Finds the EXIF block without parsing any other metadata. */
  private static Metadata exif(ImageFormat format, byte[] content)
      throws ImageProcessingException, IOException {
    Metadata metadata = new Metadata();
    ExifReader reader = new ExifReader();
    switch (format) {
      case JPEG ->
          JpegMetadataReader.process(metadata, new ByteArrayInputStream(content), List.of(reader));
      case TIFF -> reader.extract(new ByteArrayReader(content), metadata);
      case PNG -> {
        for (PngChunk chunk :
            new PngChunkReader()
                .extract(new SequentialByteArrayReader(content), Set.of(PngChunkType.eXIf))) {
          reader.extract(new ByteArrayReader(chunk.getBytes()), metadata);
        }
      }
      case WEBP -> {
        return WebpMetadataReader.readMetadata(new ByteArrayInputStream(content));
      }
      case PNM, GIF, BMP -> {}
    }
    return metadata;
  }
}
