package penumbra.model;

import java.io.BufferedOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import penumbra.storage.PrivateFiles;

/** A local folder. Hadoop's own local rename overwrites, and its exclusive create is not atomic. */
record LocalDirectory(org.apache.hadoop.fs.Path path, Path folder) implements Directory {
  private static final String MODE = "unix:mode";

  @Override
  public List<String> names() throws IOException {
    // Listing a pipe would wait for its writer.
    if (Files.exists(folder) && !Files.isDirectory(folder)) {
      throw new NotDirectoryException(show());
    }
    try (Stream<Path> files = Files.list(folder)) {
      return files.map(file -> String.valueOf(file.getFileName())).toList();
    } catch (NoSuchFileException e) {
      return List.of();
    }
  }

  @Override
  public void makePrivate() throws IOException {
    PrivateFiles.closeFolder(folder);
  }

  @Override
  public int mode(FileName file) throws IOException {
    return (int) Files.getAttribute(resolve(file), MODE) & 0666;
  }

  @Override
  public Input open(FileName file) throws IOException {
    if (Files.exists(resolve(file)) && !Files.isRegularFile(resolve(file))) {
      throw new IOException("it is a folder or device, not a file");
    }
    FileChannel channel = FileChannel.open(resolve(file));
    return new OpenFile(channel, channel.size());
  }

  @Override
  public OutputStream create(FileName file, int mode) throws IOException {
    FileChannel channel = PrivateFiles.createNew(resolve(file));
    return new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 18) {
      @Override
      public void close() throws IOException {
        try (channel) {
          flush();
          if (mode != OWNER_ONLY && mode != mode(file)) {
            Files.setAttribute(resolve(file), MODE, mode);
          }
          channel.force(true);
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
    syncNames();
    try {
      Files.createLink(resolve(commit), resolve(draft));
    } catch (FileAlreadyExistsException | NoSuchFileException e) {
      throw e;
    } catch (FileSystemException e) {
      // This disk has no hard links. A move is safe too, since rivals delete each other's drafts.
      Files.move(resolve(draft), resolve(commit));
    }
    syncNames();
  }

  @Override
  public void delete(FileName file) throws IOException {
    Files.deleteIfExists(resolve(file));
  }

  private Path resolve(FileName file) {
    return folder.resolve(file.toString());
  }

  private void syncNames() {
    try (FileChannel names = FileChannel.open(folder)) {
      names.force(true);
    } catch (IOException e) {
      // Some network file systems cannot sync a folder, and need not.
    }
  }

  private record OpenFile(FileChannel channel, long length) implements Input {
    @Override
    public void read(long position, byte[] into, int count) throws IOException {
      ByteBuffer buffer = ByteBuffer.wrap(into, 0, count);
      while (buffer.hasRemaining()) {
        if (channel.read(buffer, position + buffer.position()) < 0) {
          throw new EOFException("it ends early");
        }
      }
    }

    @Override
    public void close() throws IOException {
      channel.close();
    }
  }
}
