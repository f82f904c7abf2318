package penumbra.face.network;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * How a recipe wants faces given to a network. What is left out is taken from the network's file.
 */
public record NetworkInput(
    @Nullable Integer size, Embedder.Order order, @Nullable Double mean, @Nullable Double scale) {
  public NetworkInput {
    Embedder.requireUsable(
        Objects.requireNonNullElse(size, Embedder.USUAL_SIZE),
        Objects.requireNonNullElse(mean, 0.0),
        Objects.requireNonNullElse(scale, 1.0));
  }

  public Embedder to(OnnxNetwork network) {
    Embedder told = Embedder.of(network);
    return new Embedder(
        network,
        Objects.requireNonNullElse(size, told.size()),
        order,
        Objects.requireNonNullElse(mean, told.mean()),
        Objects.requireNonNullElse(scale, told.scale()));
  }
}
