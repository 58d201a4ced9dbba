package io.tenon.output;

import io.tenon.spec.UsageException;
import io.tenon.storage.Descriptors;
import io.tenon.storage.Locations;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.attribute.PosixFilePermission;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * A command's standard streams, and the names that stand for a stream, which is written to and
 * never replaced.
 *
 * @param tableWidth the room for a table on standard output; 0 for delimited text
 * @param terminalWidth the same on any other stream that is a terminal
 */
public record Streams(
    InputStream standardInput,
    OutputStream standardOutput,
    OutputStream standardError,
    int tableWidth,
    int terminalWidth,
    boolean errorIsTerminal) {

  public static boolean isStandardOutput(String name, Configuration conf) throws IOException {
    return descriptor(name, conf) == 1;
  }

  private static int descriptor(String name, Configuration conf) throws IOException {
    if (name.equals("-")) {
      return 1;
    }
    Path path = Locations.parse(name, conf);
    return Descriptors.numberOf(path);
  }

  /**
   * The room for a table on this stream; 0 for delimited text. Any terminal gets a table, since it
   * would obey escape sequences in raw text.
   */
  int tableWidthOn(String name, Configuration conf) throws IOException {
    int descriptor = descriptor(name, conf);
    if (descriptor == 1) {
      return tableWidth;
    }
    boolean terminal =
        descriptor == 2 ? errorIsTerminal : Descriptors.isTerminal(Locations.parse(name, conf));
    return terminal ? terminalWidth : 0;
  }

  /** Returns what opens the stream of this name; null if it names a file or folder. */
  public @Nullable IOSupplier<OutputStream> named(String name, Configuration conf)
      throws IOException {
    int descriptor = descriptor(name, conf);
    if (descriptor == 1 || descriptor == 2) {
      return () -> CloseShieldOutputStream.wrap(descriptor == 1 ? standardOutput : standardError);
    }
    Path path = Locations.parse(name, conf);
    if (descriptor >= 0) {
      requireOpenForWriting(descriptor, name);
      return () ->
          CloseShieldOutputStream.wrap(new FileOutputStream(Descriptors.inherited(descriptor)));
    }
    if (!Locations.isDevice(path)) {
      return null;
    }
    return () -> new FileOutputStream(Locations.onDisk(path).toFile(), /* append= */ true);
  }

  /** The file that a stream has been redirected to; null if it is no stream, or goes to no file. */
  public static @Nullable Path fileBehind(String name, Configuration conf) throws IOException {
    int descriptor = descriptor(name, conf);
    return descriptor < 0 ? null : Descriptors.fileOf(descriptor);
  }

  /** A number that the caller did not open may be one of Java's own files. */
  private static void requireOpenForWriting(int descriptor, String name) throws IOException {
    java.nio.file.Path link = java.nio.file.Path.of("/dev/fd/" + descriptor);
    if (!Files.exists(link)
        || !Files.getPosixFilePermissions(link, LinkOption.NOFOLLOW_LINKS)
            .contains(PosixFilePermission.OWNER_WRITE)) {
      throw new UsageException(name + " is not open for writing");
    }
  }
}
