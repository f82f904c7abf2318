package penumbra.spark;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import penumbra.face.Framing;
import penumbra.face.network.Embedder;
import penumbra.face.network.OnnxNetwork;
import penumbra.face.network.TinyNetwork;
import penumbra.recipe.Pipeline;
import penumbra.recipe.Recipe;

class FootprintTest {
  private static final Pipeline COSINE = new Pipeline(Recipe.parse("embed | cosine"), null, 0);

  @Test
  void aProbeTakesAFloatForEachValueOfItsEmbedding() {
    Framing network =
        Framing.AS_GIVEN.embedding(Embedder.of(new OnnxNetwork(TinyNetwork.bytes(1), "tiny")));
    assertThat(new Footprint(Framing.ofEmbeddings(4096)).ofProbe(COSINE))
        .isBetween(4 * 4096L, 5 * 4096L);
    assertThat(new Footprint(network).ofProbe(COSINE))
        .isBetween(4L * TinyNetwork.LENGTH, 5L * TinyNetwork.LENGTH);
  }
}
