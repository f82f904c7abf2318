package penumbra.face.network;

import static org.bytedeco.opencv.global.opencv_core.CV_32F;

import java.io.Serializable;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.bytedeco.javacpp.BytePointer;
import org.bytedeco.javacpp.FloatPointer;
import org.bytedeco.javacpp.PointerScope;
import org.bytedeco.opencv.global.opencv_core;
import org.bytedeco.opencv.global.opencv_dnn;
import org.bytedeco.opencv.opencv_core.Mat;
import org.bytedeco.opencv.opencv_core.MatVector;
import org.bytedeco.opencv.opencv_core.StringVector;
import org.bytedeco.opencv.opencv_dnn.Net;
import org.jspecify.annotations.Nullable;
import penumbra.error.InputException;
import penumbra.image.Size;
import penumbra.linalg.Blas;

/**
 * A network that takes one image of three planes, run by OpenCV on the calling thread. A JVM loads
 * as many copies as it has had callers at once, however often this is deserialised.
 */
public final class OnnxNetwork implements Serializable {
  private static final long serialVersionUID = 1;
  private static final Map<String, Queue<Net>> IDLE = new ConcurrentHashMap<>();

  private final byte[] onnx;
  private final String name;
  private final String checksum;
  private transient volatile @Nullable List<String> outputs;

  /** Keeps the array, which may be hundreds of megabytes; nobody may change it afterwards. */
  public OnnxNetwork(byte[] onnx, String name) {
    this.onnx = onnx;
    this.name = name;
    try {
      checksum = HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(onnx));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Its file's, for messages. */
  public String name() {
    return name;
  }

  /** Not a copy. */
  public byte[] bytes() {
    return onnx;
  }

  /** SHA-256, in hex. */
  public String checksum() {
    return checksum;
  }

  List<String> outputs() {
    List<String> names = outputs;
    if (names == null) {
      names = OnnxFile.outputs(onnx);
      outputs = names;
    }
    return names;
  }

  /**
   * The named outputs, flat. An unfit file ends in some {@link RuntimeException}.
   *
   * @param usualSide what the input's height and width are taken to be while the file is read
   */
  List<float[]> run(float[] planes, Size size, int usualSide, List<String> wanted) {
    String key = checksum + usualSide;
    // OpenCV would print its complaints, and takes seconds to get that far.
    if (!outputs().containsAll(wanted)) {
      throw new IllegalArgumentException("its outputs are " + outputs());
    }
    Queue<Net> idle = IDLE.computeIfAbsent(key, absent -> new ConcurrentLinkedQueue<>());
    Net net = idle.poll();
    if (net == null) {
      net = load(usualSide);
    }
    try (PointerScope scope = new PointerScope()) {
      Mat input = new Mat(new int[] {1, 3, size.height(), size.width()}, CV_32F);
      new FloatPointer(input.data()).put(planes);
      net.setInput(input);
      MatVector results = new MatVector();
      net.forward(results, new StringVector(wanted.toArray(new String[0])));
      List<float[]> values = new ArrayList<>();
      for (Mat result : results.get()) {
        float[] flat = new float[(int) result.total()];
        new FloatPointer(result.data()).get(flat);
        values.add(flat);
      }
      idle.add(net);
      return values;
    } catch (RuntimeException e) {
      net.close();
      throw e;
    }
  }

  private Net load(int side) {
    try {
      // OpenCV links to OpenBLAS, which this holds to one thread.
      Blas.status();
      opencv_core.setNumThreads(0);
      try (BytePointer bytes = new BytePointer(onnx)) {
        OnnxFile.fixShape(bytes.asByteBuffer(), 1, 3, side, side);
        return opencv_dnn.readNetFromONNX(bytes, onnx.length);
      }
    } catch (LinkageError e) {
      throw new InputException(
          name
              + " needs OpenCV, which does not load on this machine ("
              + e
              + "). Use Linux with glibc 2.34 or later, or do without networks",
          e);
    }
  }
}
