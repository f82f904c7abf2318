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
import penumbra.error.InputException;
import penumbra.image.Size;
import penumbra.linalg.Blas;

/**
 * A network that takes one image of three planes, run by OpenCV on the calling thread. A JVM loads
 * as many copies as it has had callers at once, however often this is deserialised.
 */
public final class OnnxNetwork implements Serializable {
  private static final long serialVersionUID = 1;
  private static final int USUAL_SIDE = 320;
  private static final Map<String, Queue<Net>> IDLE = new ConcurrentHashMap<>();

  private final byte[] onnx;
  private final String name;
  private final String checksum;

  public OnnxNetwork(byte[] onnx, String name) {
    this.onnx = onnx.clone();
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

  public byte[] bytes() {
    return onnx.clone();
  }

  /** SHA-256, in hex. */
  public String checksum() {
    return checksum;
  }

  /** The named outputs, flat. An unfit file ends in some {@link RuntimeException}. */
  List<float[]> run(float[] planes, Size size, List<String> outputs) {
    // OpenCV would print its complaints, and takes seconds to get that far.
    if (!IDLE.containsKey(checksum) && !OnnxFile.outputs(onnx).containsAll(outputs)) {
      throw new IllegalArgumentException("its outputs are " + OnnxFile.outputs(onnx));
    }
    Queue<Net> idle = IDLE.computeIfAbsent(checksum, key -> new ConcurrentLinkedQueue<>());
    Net net = idle.poll();
    if (net == null) {
      net = load();
    }
    try (PointerScope scope = new PointerScope()) {
      Mat input = new Mat(new int[] {1, 3, size.height(), size.width()}, CV_32F);
      new FloatPointer(input.data()).put(planes);
      net.setInput(input);
      MatVector results = new MatVector();
      net.forward(results, new StringVector(outputs.toArray(new String[0])));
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

  private Net load() {
    try {
      // OpenCV links to OpenBLAS, which this holds to one thread.
      Blas.status();
      opencv_core.setNumThreads(0);
      try (BytePointer bytes =
          new BytePointer(OnnxFile.withFixedShape(onnx, 1, 3, USUAL_SIDE, USUAL_SIDE))) {
        return opencv_dnn.readNetFromONNX(bytes, onnx.length);
      }
    } catch (LinkageError e) {
      throw new InputException(
          name
              + " needs OpenCV, which does not load on this machine ("
              + e
              + "). Use Linux with glibc 2.34 or later, or the built-in finder",
          e);
    }
  }
}
