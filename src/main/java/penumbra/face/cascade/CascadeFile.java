package penumbra.face.cascade;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.StringTokenizer;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import penumbra.face.cascade.Cascade.Node;
import penumbra.face.cascade.Cascade.Stage;

/** Reads one of the Haar cascades that OpenCV's jar carries. */
final class CascadeFile {
  /** Every platform's jar has the same files, and every build has this platform's jar. */
  private static final String FOLDER =
      "/org/bytedeco/opencv/linux-x86_64/share/opencv4/haarcascades/";

  /** OpenCV's allowance for the rounding of thresholds. */
  private static final float SLACK = 1e-5f;

  /** Four numbers a node: its two branches, its feature and its threshold. */
  private record Tree(float[] nodes, float[] leaves) {}

  private record Trees(float threshold, List<Tree> trees) {}

  private final List<Trees> stages = new ArrayList<>();

  /** Each feature's rectangles, as x, y, width, height and weight. */
  private final List<List<float[]>> features = new ArrayList<>();

  private final BitSet tilted = new BitSet();
  private int side;

  private CascadeFile() {}

  static Cascade read(String name) {
    String path = FOLDER + "haarcascade_" + name + ".xml";
    try (InputStream in = requireNonNull(CascadeFile.class.getResourceAsStream(path), path)) {
      CascadeFile file = new CascadeFile();
      file.parse(XMLInputFactory.newDefaultFactory().createXMLStreamReader(in));
      return new Cascade(
          file.side, !file.tilted.isEmpty(), file.stages.stream().map(file::flatten).toList());
    } catch (IOException | XMLStreamException e) {
      throw new IllegalStateException("the jar's " + path + " is damaged", e);
    }
  }

  private void parse(XMLStreamReader xml) throws XMLStreamException {
    float[] nodes = {};
    while (xml.hasNext()) {
      if (xml.next() != XMLStreamReader.START_ELEMENT) {
        continue;
      }
      switch (xml.getLocalName()) {
        case "width" -> side = (int) numbers(xml)[0];
        case "stageThreshold" -> stages.add(new Trees(numbers(xml)[0], new ArrayList<>()));
        case "internalNodes" -> nodes = numbers(xml);
        case "leafValues" -> stages.get(stages.size() - 1).trees.add(new Tree(nodes, numbers(xml)));
        case "tilted" -> tilted.set(features.size() - 1, numbers(xml)[0] != 0);
        case "rects" -> {
          List<float[]> rectangles = new ArrayList<>();
          while (xml.nextTag() == XMLStreamReader.START_ELEMENT) {
            rectangles.add(numbers(xml));
          }
          features.add(rectangles);
        }
        default -> {}
      }
    }
  }

  private static float[] numbers(XMLStreamReader xml) throws XMLStreamException {
    StringTokenizer words = new StringTokenizer(xml.getElementText());
    float[] numbers = new float[words.countTokens()];
    for (int i = 0; i < numbers.length; i++) {
      numbers[i] = Float.parseFloat(words.nextToken());
    }
    return numbers;
  }

  private Stage flatten(Trees stage) {
    List<Node> nodes = new ArrayList<>();
    for (Tree tree : stage.trees) {
      if (tree.nodes.length > 8) {
        throw new IllegalStateException("a tree has more than two nodes");
      }
      for (int at = 0; at < tree.nodes.length; at += 4) {
        nodes.add(node(tree, at));
      }
    }
    return new Stage(stage.threshold - SLACK, List.copyOf(nodes));
  }

  private Node node(Tree tree, int at) {
    int feature = (int) tree.nodes[at + 2];
    List<float[]> rectangles = features.get(feature);
    int[] corners = new int[4 * rectangles.size()];
    int[] weights = new int[rectangles.size()];
    for (int r = 0; r < weights.length; r++) {
      float[] box = rectangles.get(r);
      int[] four =
          Integral.corners(
              (int) box[0], (int) box[1], (int) box[2], (int) box[3], tilted.get(feature));
      System.arraycopy(four, 0, corners, 4 * r, 4);
      weights[r] = (int) box[4];
    }
    float[] leaves = new float[2];
    float[] next = new float[2];
    for (int below = 0; below < 2; below++) {
      // A positive branch is the second node, and any other a leaf's number negated.
      int branch = (int) tree.nodes[at + 1 - below];
      leaves[below] = branch > 0 ? 0 : tree.leaves[-branch];
      next[below] = branch > 0 || at + 4 == tree.nodes.length ? 1 : 0;
    }
    return new Node(corners, weights, tree.nodes[at + 3], leaves, next, tree.nodes.length == 4);
  }
}
