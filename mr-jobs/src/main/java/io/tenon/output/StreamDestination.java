package io.tenon.output;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.tenon.storage.Compression;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.apache.hadoop.fs.Path;

/**
 * Standard output, or a device such as {@code /dev/null} or a named pipe.
 *
 * @param tableWidth 0 for delimited text
 */
record StreamDestination(String name, Opener opener, int tableWidth) implements Destination {
  @FunctionalInterface
  interface Opener {
    OutputStream open() throws IOException;
  }

  @Override
  public List<Path> claims() {
    return List.of();
  }

  @Override
  public boolean isConverted() {
    return tableWidth > 0;
  }

  @Override
  public Compression compression() {
    return Compression.NONE;
  }

  @Override
  public int numbersPerFile() {
    return Integer.MAX_VALUE;
  }

  @Override
  public void stage(Content content, Publication publication) throws IOException {
    try (OutputStream out = opener.open()) {
      if (isConverted()) {
        out.write(Table.render(content, tableWidth).getBytes(UTF_8));
      } else {
        content.copyTo(out);
      }
    } catch (IOException e) {
      // A reader such as head has all it wants. Java tells that only by the message.
      if (!String.valueOf(e.getMessage()).contains("Broken pipe")) {
        throw new IOException("cannot write to " + name + ": " + e.getMessage(), e);
      }
    }
  }
}
