package penumbra.face.network;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static penumbra.face.network.TinyNetwork.input;
import static penumbra.face.network.TinyNetwork.model;
import static penumbra.face.network.TinyNetwork.node;
import static penumbra.face.network.TinyNetwork.output;
import static penumbra.face.network.TinyNetwork.pool;
import static penumbra.face.network.TinyNetwork.weights;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import penumbra.error.InputException;
import penumbra.face.CropFrame;
import penumbra.face.Landmarks;
import penumbra.face.network.Embedder.Order;
import penumbra.image.GreyImage;
import penumbra.image.Orientation;
import penumbra.image.Photo;
import penumbra.image.Size;
import penumbra.light.SyntheticFace;
import penumbra.linalg.Blas;

class EmbedderTest {
  private static final Size CROP = new Size(96, 84);
  private static final Embedder TINY = Embedder.of(network(TinyNetwork.bytes(1)));

  @Test
  void eachPlaneIsItsColourLessTheMeanOverTheScale() {
    Size size = new Size(112, 112);
    Photo orange =
        new Photo(
            new ColourRows((row, column, channel) -> new int[] {220, 100, 10}[channel]),
            size,
            Orientation.UPRIGHT);
    // Less 100 that is (120, 0, -90), of length 150, in each of 16 cells.
    float[] rgb =
        new Embedder(pooling(1, 3, 112, 112), 112, Order.RGB, 100, 2)
            .embed(orange, AlignedFace.TEMPLATE, null);
    float[] bgr =
        new Embedder(pooling(0, 3, 0, 0), 112, Order.BGR, 100, 2)
            .embed(orange, AlignedFace.TEMPLATE, null);

    assertThat(new float[] {rgb[0], rgb[16], rgb[32], bgr[0], bgr[16], bgr[32]})
        .containsExactly(new float[] {0.2f, 0, -0.15f, -0.15f, 0, 0.2f}, within(1e-4f));
    assertThat(
            new Embedder(TINY.network(), 16, Order.RGB, -10, 4)
                .input(List.of(new GreyImage(new Size(16, 16)))))
        .hasSize(768)
        .containsOnly(2.5f);
  }

  @Test
  void syntheticPeopleAreToldApartInEvenLight() {
    List<float[]> gallery = IntStream.range(0, 12).mapToObj(person -> embed(person, 0)).toList();
    for (int person = 0; person < gallery.size(); person++) {
      float[] probe = embed(person, evenlyLit(person));
      List<Double> scores = gallery.stream().map(one -> (double) Blas.dot(one, probe)).toList();
      double own = scores.get(person);
      assertThat(scores).filteredOn(score -> score >= own).hasSize(1);
    }
  }

  @Test
  void threadsThatShareANetworkGetTheSameVectors() {
    float[] alone = embed(3, 0);
    assertThat(alone).hasSize(TINY.check()).hasSize(TinyNetwork.LENGTH);
    assertThat(IntStream.range(0, 16).parallel().mapToObj(i -> embed(3, 0)).toList())
        .allSatisfy(vector -> assertThat(vector).isEqualTo(alone));
  }

  @Test
  void theSizeIsReadFromTheFileAndAnotherIsRefused() {
    OnnxNetwork network = pooling(0, 3, 140, 140);
    assertThat(Embedder.of(network)).isEqualTo(new Embedder(network, 140, Order.RGB, 127.5, 127.5));
    assertThat(Embedder.of(network).check()).isEqualTo(75);
    assertThatThrownBy(new Embedder(network, 112, Order.RGB, 127.5, 127.5)::check)
        .isInstanceOf(InputException.class)
        .hasMessage("net.onnx takes faces of 140 pixels a side, not 112. Set size=140");
  }

  @Test
  void aLengthThatTheFileLeavesOpenIsMeasured() {
    byte[] onnx =
        model(input("face", 1, 3, 112, 112), pool("face", "out", 28), output("out", 1, 3, 0, 0));
    assertThat(Embedder.of(network(onnx)).length()).isEqualTo(3 * 4 * 4);
  }

  @Test
  void aNetworkThatScalesItsInputGetsPlainLevels() {
    OnnxNetwork network =
        network(
            model(
                input("mean", 1),
                input("face", 1, 3, 112, 112),
                weights("mean", new float[] {127.5f}, 1),
                weights("factor", new float[] {1 / 128f}, 1),
                node("Sub", "centred", List.of("face", "mean")),
                node("Mul", "scaled", List.of("centred", "factor")),
                pool("scaled", "out", 28),
                output("out", 1, 3, 4, 4)));
    assertThat(Embedder.of(network)).isEqualTo(new Embedder(network, 112, Order.RGB, 0, 1));
    assertThat(Embedder.of(network).check()).isEqualTo(48);
    assertThatThrownBy(new Embedder(network, 112, Order.RGB, 127.5, 127.5)::check)
        .hasMessageEndingWith("Set mean=0 and scale=1");
  }

  @Test
  void aFileThatIsNotOnnxIsRefusedByName() {
    assertRefused(network(new byte[0]), "not ONNX");
    assertRefused(network("<!DOCTYPE html><html>".getBytes(UTF_8)), "not ONNX");
    assertRefused(
        network("version https://git-lfs.github.com/spec/v1\n".getBytes(UTF_8)), "not ONNX");
    assertRefused(network(Arrays.copyOf(TINY.network().bytes(), 9000)), "only a part");
  }

  @Test
  void aNetworkOfAnotherKindIsRefusedByName() {
    assertRefused(
        network(model(YuNet.OUTPUTS.stream().map(name -> output(name, 1)).toArray(byte[][]::new))),
        "--detector");
    assertRefused(pooling(1, 112, 112, 3), "channels first");
    assertRefused(pooling(1, 1, 112, 112), "[1, 1, 112, 112]");
    assertRefused(pooling(1, 3, 112, 96), "[1, 3, 112, 96]");
    assertRefused(pooling(1, 3, 28, 28), "gives 3 values");
    assertRefused(applying("Relu"), "gives 37632 values");
  }

  @Test
  void aVectorThatIsNoNumbersIsRefused() {
    OnnxNetwork network =
        network(
            model(
                input("face", 1, 3, 112, 112),
                pool("face", "cells", 28),
                node("Sqrt", "out", List.of("cells")),
                output("out", 1, 3, 4, 4)));
    assertRefused(network, "not numbers");
  }

  @Test
  void anOperatorThatTheRuntimeLacksIsNamed() {
    assertRefused(applying("Novelty"), "Novelty");
  }

  @Test
  void aFileWithListedWeightsAWrongOutputShapeAndALaterVersionIsRun() {
    byte[] onnx =
        model(
            input("face", 1, 3, 112, 112),
            input("factor", 1),
            weights("factor", new float[] {2}, 1),
            node("Mul", "scaled", List.of("face", "factor")),
            pool("scaled", "out", 28),
            output("out", 7, 7));
    onnx[1] = 12;
    assertThat(Embedder.of(network(onnx)).check()).isEqualTo(48);
    assertThat(onnx[1]).isEqualTo((byte) 12);
  }

  private static void assertRefused(OnnxNetwork network, String cause) {
    assertThatThrownBy(() -> Embedder.of(network).check())
        .isInstanceOf(InputException.class)
        .hasMessageStartingWith("net.onnx ")
        .hasMessageContaining(cause);
  }

  private static int evenlyLit(int person) {
    for (int photo = 1; ; photo++) {
      SyntheticFace.Angles light = new SyntheticFace(5, person, photo, CROP).angles();
      if (Math.abs(light.azimuth()) <= 10 && Math.abs(light.elevation()) <= 10) {
        return photo;
      }
    }
  }

  private static float[] embed(int person, int photo) {
    return TINY.embed(
        Photo.of(new SyntheticFace(5, person, photo, CROP).render()),
        Landmarks.estimated(CropFrame.TIGHT.eyesIn(CROP)),
        null);
  }

  private static OnnxNetwork pooling(int... shape) {
    return network(model(input("face", shape), pool("face", "out", 28), output("out", 1, 3, 0, 0)));
  }

  private static OnnxNetwork applying(String operator) {
    return network(
        model(
            input("face", 1, 3, 112, 112),
            node(operator, "out", List.of("face")),
            output("out", 1, 3, 112, 112)));
  }

  private static OnnxNetwork network(byte[] onnx) {
    return new OnnxNetwork(onnx, "net.onnx");
  }
}
