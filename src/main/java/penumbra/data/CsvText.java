package penumbra.data;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;

/**
 * A table's text from its header on, or all of it if it has none. A title is cut off before the
 * parser starts, since the parser would detect the title's separator instead of the table's.
 */
record CsvText(BufferedReader reader, boolean headed, int titleLines) {
  private static final int HEADER_WITHIN_CHARACTERS = 1 << 16;

  static CsvText of(String name, InputStream bytes, Predicate<List<String>> isHeader)
      throws IOException {
    BufferedReader text =
        decode(name.endsWith(".gz") ? new GZIPInputStream(bytes, 1 << 16) : bytes);
    char[] start = new char[HEADER_WITHIN_CHARACTERS];
    text.mark(start.length + 1);
    List<String> lines = new String(start, 0, IOUtils.read(text, start)).lines().toList();
    text.reset();
    for (int line = 0; line < lines.size(); line++) {
      String[] words = lines.get(line).replace("\"", "").split("[,;\t]", -1);
      if (isHeader.test(Stream.of(words).map(Columns::name).toList())) {
        for (int title = 0; title < line; title++) {
          text.readLine();
        }
        return new CsvText(text, true, line);
      }
    }
    return new CsvText(text, false, 0);
  }

  private static BufferedReader decode(InputStream bytes) throws IOException {
    BOMInputStream in =
        BOMInputStream.builder()
            .setInputStream(bytes)
            .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
            .get();
    Charset charset = Charset.forName(Objects.requireNonNullElse(in.getBOMCharsetName(), "UTF-8"));
    return new BufferedReader(new InputStreamReader(in, charset.newDecoder()));
  }
}
