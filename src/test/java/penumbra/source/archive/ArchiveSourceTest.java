package penumbra.source.archive;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.apache.commons.compress.archivers.tar.TarConstants;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import penumbra.error.InputException;
import penumbra.face.Framing;
import penumbra.source.FaceReader;
import penumbra.source.FaceReaderTest;
import penumbra.source.Listing;
import penumbra.source.SourceFixture;
import penumbra.source.Sources;
import penumbra.source.Unused;
import penumbra.storage.Storage;

class ArchiveSourceTest extends SourceFixture {
  private final Map<String, byte[]> files = new LinkedHashMap<>();

  @ParameterizedTest
  @ValueSource(strings = {"zip", "tar", "tgz", "tar.bz2"})
  void anArchiveIsReadAsTheFolderThatItUnpacksTo(String kind) throws Exception {
    files.put("set/zoé/1.pgm", image(1));
    files.put("set/ann/" + "long".repeat(30) + ".pgm", image(2));
    files.put("set/ann/no-extension", image(3));
    files.put("set/ann/4.heic", new byte[9]);
    files.put("set/README", "Faces".getBytes(UTF_8));
    files.put("__MACOSX/set/ann/._1.pgm", new byte[9]);
    for (Map.Entry<String, byte[]> file : files.entrySet()) {
      write(file.getKey(), file.getValue());
    }
    Listing listing = sources.readInOrder().list(write("set." + kind, archive(kind)));
    assertThat(read(listing))
        .hasSize(4)
        .containsExactlyInAnyOrderElementsOf(read(sources.list(folder + "/set")));
    assertThat(listing.skipped())
        .map(Unused::path)
        .containsExactly("__MACOSX/set/ann/._1.pgm", "README");
  }

  @Test
  void aCompressedTarIsRefusedWithTheCommandThatTakesIt() throws Exception {
    files.put("ann/1.pgm", image(1));
    String file = write("set.tar.gz", archive("tgz"));
    assertThatThrownBy(() -> sources.list(file))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("pack '" + file + "' --out '" + folder + "/set.parquet'");
  }

  @Test
  void anArchiveOfAnotherKindIsRefusedByName() throws Exception {
    String file = write("set.rar", "Rar!\032\007");
    assertThatThrownBy(() -> sources.list(file)).hasMessageContainingAll("RAR", "Unpack it");
  }

  @ParameterizedTest
  @ValueSource(strings = {"zip", "tar", "tgz"})
  void anArchiveMayBeOnAnyFileSystem(String kind) throws Exception {
    files.put("ann/1.pgm", image(1));
    files.put("bob/1.pgm", image(2));
    Storage remote = FaceReaderTest.remote();
    Listing listing = new Sources(remote).readInOrder().list("mock://" + write("a", archive(kind)));
    try (FaceReader reader = new FaceReader(remote, Framing.AS_GIVEN)) {
      assertThat(reader.content(listing.samples().get(1))).isEqualTo(image(2));
      assertThat(reader.content(listing.samples().get(0))).isEqualTo(image(1));
    }
  }

  @Test
  void oldZipNamesDoNotMergePeople() throws Exception {
    files.put("zoé/1.pgm", image(1));
    files.put("zoë/1.pgm", image(2));
    assertThat(read(sources.list(write("a.zip", zip(Charset.forName("IBM437"), 1)))))
        .containsExactly("zoé/1.pgm|zoé|1", "zoë/1.pgm|zoë|2");
  }

  @Test
  void linksAreFollowedOnlyWithinTheArchive() throws Exception {
    write("outside.pgm", image(9));
    files.put("./ann/1.pgm", image(1));
    TarArchiveEntry hard = link("./bob/1.pgm", "./ann/1.pgm", TarConstants.LF_LINK);
    TarArchiveEntry soft = link("cyd/1.pgm", "../bob/1.pgm", TarConstants.LF_SYMLINK);
    TarArchiveEntry out = link("dee/1.pgm", folder + "/outside.pgm", TarConstants.LF_SYMLINK);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    tar(bytes, hard, soft, out);
    Listing listing = sources.list(write("a.tar", bytes.toByteArray()));
    assertThat(read(listing))
        .containsExactly("ann/1.pgm|ann|1", "bob/1.pgm|bob|1", "cyd/1.pgm|cyd|1");
    assertThat(listing.skipped()).map(Unused::status).containsExactly(Unused.Status.FAILED);
  }

  @Test
  void aDamagedEntryOfAZipFailsAlone() throws Exception {
    files.put("ann/1.pgm", image(1));
    files.put("bob/1.pgm", image(2));
    String zip = new String(zip(UTF_8, Deflater.NO_COMPRESSION), ISO_8859_1);
    String file = write("a.zip", zip.replace("255 1 255", "255 7 255").getBytes(ISO_8859_1));
    assertThat(read(sources.list(file)))
        .containsExactly("ann/1.pgm|ann|damaged", "bob/1.pgm|bob|2");
  }

  @ParameterizedTest
  @ValueSource(strings = {"zip", "tar", "tgz", "tar.bz2"})
  void anUnfinishedDownloadIsRefused(String kind) throws Exception {
    for (int i = 0; i < 40; i++) {
      files.put(i + "/1.pgm", image(i));
    }
    byte[] whole = archive(kind);
    // In a plain tar, this falls between two entries.
    String file =
        write("a." + kind, Arrays.copyOf(whole, kind.equals("tar") ? 4096 : whole.length - 30));
    assertThatThrownBy(() -> sources.readInOrder().list(file))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("a." + kind);
  }

  @ParameterizedTest
  @ValueSource(strings = {"zip", "tgz"})
  void anArchiveThatExpandsPastTheLimitIsRefused(String kind) throws Exception {
    files.put("ann/1.pgm", new byte[9 << 20]);
    files.put("ann/2.pgm", new byte[9 << 20]);
    String file = write("a." + kind, archive(kind));
    assertThatThrownBy(() -> sources.readInOrder().list(file))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("expands to more than");
  }

  private static TarArchiveEntry link(String name, String target, byte kind) {
    TarArchiveEntry entry = new TarArchiveEntry(name, kind);
    entry.setLinkName(target);
    return entry;
  }

  private byte[] archive(String kind) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    switch (kind) {
      case "zip" -> bytes.write(zip(UTF_8, Deflater.DEFAULT_COMPRESSION));
      case "tar" -> tar(bytes);
      case "tgz" -> tar(new GZIPOutputStream(bytes));
      default -> tar(new BZip2CompressorOutputStream(bytes));
    }
    return bytes.toByteArray();
  }

  private byte[] zip(Charset names, int level) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes, names)) {
      zip.setLevel(level);
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        zip.putNextEntry(new ZipEntry(file.getKey()));
        zip.write(file.getValue());
      }
    }
    return bytes.toByteArray();
  }

  private void tar(OutputStream out, TarArchiveEntry... links) throws IOException {
    try (TarArchiveOutputStream tar = new TarArchiveOutputStream(out, "UTF-8")) {
      tar.setLongFileMode(TarArchiveOutputStream.LONGFILE_GNU);
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        TarArchiveEntry entry = new TarArchiveEntry(file.getKey());
        entry.setSize(file.getValue().length);
        tar.putArchiveEntry(entry);
        tar.write(file.getValue());
        tar.closeArchiveEntry();
      }
      for (TarArchiveEntry link : links) {
        tar.putArchiveEntry(link);
        tar.closeArchiveEntry();
      }
    }
  }
}
