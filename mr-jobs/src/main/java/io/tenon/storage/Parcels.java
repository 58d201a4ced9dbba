package io.tenon.storage;

import static java.util.Objects.requireNonNull;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.net.URI;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;

/**
 * Carries the driver's plans to tasks, one of each class for a job. They travel beside the job's
 * configuration, which would expand {@code ${...}} in users' text and cannot hold control
 * characters.
 */
public final class Parcels {
  private static final String FOLDER = "tenon.parcels.folder";
  private static final String ALLOWED_CLASSES =
      "io.tenon.**;java.lang.*;java.util.*;java.net.URI;!*";

  private Parcels() {}

  public static void setFolder(Configuration conf, Path folder) {
    setPath(conf, FOLDER, folder);
  }

  /** The job's own folder, which all its tasks can reach. */
  public static Path folder(Configuration conf) {
    return getPath(conf, FOLDER);
  }

  /** Stores a path so that nothing in it is taken for a variable. */
  public static void setPath(Configuration conf, String name, Path path) {
    conf.set(name, path.toUri().toASCIIString());
  }

  public static Path getPath(Configuration conf, String name) {
    return new Path(URI.create(requireNonNull(conf.get(name), name)));
  }

  public static <T extends Serializable> void send(Configuration conf, Class<T> type, T parcel)
      throws IOException {
    Commons commons = Commons.of(conf);
    if (commons != null) {
      commons.put(type, parcel);
      return;
    }
    write(fileOf(conf, type), parcel, conf);
  }

  public static void write(Path file, Serializable parcel, Configuration conf) throws IOException {
    try (ObjectOutputStream out =
        new ObjectOutputStream(Locations.fileSystem(file, conf).create(file))) {
      out.writeObject(parcel);
    }
  }

  public static <T extends Serializable> T receive(Configuration conf, Class<T> type)
      throws IOException {
    Commons commons = Commons.of(conf);
    if (commons != null) {
      return requireNonNull(commons.find(type), type.getName());
    }
    return read(fileOf(conf, type), type, conf);
  }

  public static <T extends Serializable> T read(Path file, Class<T> type, Configuration conf)
      throws IOException {
    try (ObjectInputStream in =
        new ObjectInputStream(
            new BufferedInputStream(Locations.fileSystem(file, conf).open(file)))) {
      in.setObjectInputFilter(ObjectInputFilter.Config.createFilter(ALLOWED_CLASSES));
      return type.cast(in.readObject());
    } catch (ClassNotFoundException e) {
      throw new IOException("the driver and the tasks run different versions of Tenon", e);
    }
  }

  private static Path fileOf(Configuration conf, Class<?> type) {
    return new Path(folder(conf), type.getSimpleName());
  }
}
