package io.tenon.runtime;

import static java.util.Objects.requireNonNull;

import io.tenon.storage.Locations;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.net.URI;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;

/**
 * A job's own folder, which all its tasks can reach, and the objects in it. They travel beside the
 * job's configuration, which would expand variables in users' text and cannot hold control
 * characters.
 */
public final class JobFolder {
  private static final String FOLDER = "tenon.job.folder";

  /** Parquet's footer classes are under {@code io.tenon} only in the shaded jar. */
  private static final String ALLOWED_CLASSES =
      "io.tenon.**;java.lang.*;java.util.*;java.math.*;java.net.URI;org.apache.parquet.format.*;!*";

  private JobFolder() {}

  public static Path of(Configuration job) {
    return new Path(URI.create(requireNonNull(job.get(FOLDER), FOLDER)));
  }

  /** The folder is stored as an escaped URI, so that Hadoop takes nothing in it for a variable. */
  static void set(Configuration job, Path folder) {
    job.set(FOLDER, folder.toUri().toASCIIString());
  }

  static void write(Path file, Serializable object, Configuration conf) throws IOException {
    try (ObjectOutputStream out =
        new ObjectOutputStream(Locations.fileSystem(file, conf).create(file))) {
      out.writeObject(object);
    }
  }

  static <T> T read(Path file, Class<T> type, Configuration conf) throws IOException {
    return read(new BufferedInputStream(Locations.fileSystem(file, conf).open(file)), type);
  }

  public static <T> T read(InputStream stream, Class<T> type) throws IOException {
    try (stream;
        ObjectInputStream in = new ObjectInputStream(stream)) {
      in.setObjectInputFilter(ObjectInputFilter.Config.createFilter(ALLOWED_CLASSES));
      return type.cast(in.readObject());
    } catch (ClassNotFoundException e) {
      throw new IOException("the driver and the tasks run different versions of Tenon", e);
    }
  }
}
