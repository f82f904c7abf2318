package penumbra.match.fusion;

import penumbra.match.Probe;

record FusedProbe(Probe first, Probe second, float softness) implements Probe {
  @Override
  public long bytes() {
    return first.bytes() + second.bytes();
  }
}
