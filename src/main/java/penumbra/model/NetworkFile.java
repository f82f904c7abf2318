package penumbra.model;

import penumbra.face.network.OnnxNetwork;

/** A model's own copy of a network, so that its answers depend on no other file. */
final class NetworkFile {
  private NetworkFile() {}

  static byte[] encode(OnnxNetwork network) {
    byte[] bytes = network.bytes();
    return new Encoder().putText(network.name()).putInt(bytes.length).putRaw(bytes).bytes();
  }

  static OnnxNetwork read(Directory directory, FileName name) {
    Decoder in = new ModelFile(directory, name).unseal();
    String called = in.getText();
    OnnxNetwork network = new OnnxNetwork(in.getBytes(), called);
    in.requireEnd();
    return network;
  }
}
