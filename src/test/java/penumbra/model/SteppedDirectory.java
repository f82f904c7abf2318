package penumbra.model;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A local folder that lets a test act before each write to it, and in the middle of each file. */
final class SteppedDirectory implements Directory {
  /** Ends a writer as {@code kill -9} does: nothing that it tries afterwards happens. */
  static final class Killed extends Error {
    private static final long serialVersionUID = 1;
  }

  interface Step {
    void before(int number, String operation) throws IOException;
  }

  /** How the file system makes a commit appear. */
  enum Publishing {
    LINK,
    /** As Hadoop's local rename does. */
    OVERWRITING_RENAME
  }

  private final Path folder;
  private final Directory real;
  private final Publishing publishing;
  private final Step step;
  private int steps;

  private SteppedDirectory(Path folder, Publishing publishing, Step step) {
    this.folder = folder;
    this.publishing = publishing;
    this.step = step;
    real = Models.at(folder).directory();
  }

  static ModelFolder at(Path folder, Publishing publishing, Step step) {
    return new ModelFolder(new SteppedDirectory(folder, publishing, step));
  }

  static ModelFolder killedAt(int last, Path folder, Publishing publishing) {
    return at(
        folder,
        publishing,
        (number, operation) -> {
          if (number >= last) {
            throw new Killed();
          }
        });
  }

  @Override
  public org.apache.hadoop.fs.Path path() {
    return real.path();
  }

  @Override
  public List<String> names() throws IOException {
    return real.names();
  }

  @Override
  public void makePrivate() throws IOException {
    real.makePrivate();
  }

  @Override
  public int mode(FileName file) throws IOException {
    return real.mode(file);
  }

  @Override
  public Input open(FileName file) throws IOException {
    return real.open(file);
  }

  @Override
  public OutputStream create(FileName file, int mode) throws IOException {
    step.before(steps++, "write");
    return new ByteArrayOutputStream() {
      @Override
      public void close() throws IOException {
        try (OutputStream out = Files.newOutputStream(resolve(file))) {
          out.write(buf, 0, count / 2);
          step.before(steps++, "write");
          out.write(buf, count / 2, count - count / 2);
        }
      }
    };
  }

  @Override
  public boolean renamesAtomically() {
    return true;
  }

  @Override
  public void publish(FileName draft, FileName commit) throws IOException {
    step.before(steps++, "publish");
    switch (publishing) {
      case LINK -> real.publish(draft, commit);
      case OVERWRITING_RENAME -> Files.move(resolve(draft), resolve(commit), REPLACE_EXISTING);
    }
    step.before(steps++, "answer");
  }

  @Override
  public void delete(FileName file) throws IOException {
    step.before(steps++, "delete");
    real.delete(file);
  }

  private Path resolve(FileName file) {
    return folder.resolve(file.toString());
  }
}
