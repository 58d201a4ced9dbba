package io.tenon.cli;

import io.tenon.bytes.Slice;
import io.tenon.options.Invocation;
import io.tenon.options.Option;
import io.tenon.options.Setting;
import io.tenon.output.OutputTarget;
import io.tenon.output.Streams;
import io.tenon.spec.PartitionSpec;
import io.tenon.spec.UsageException;
import io.tenon.storage.Locations;
import io.tenon.storage.Stamp;
import io.tenon.storage.listing.FileLister;
import io.tenon.storage.listing.StoredFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/**
 * Where {@code --stats} goes. Earlier statistics are replaced without asking; an input or output
 * never is.
 */
final class StatsFile {
  private final String name;
  private final Invocation call;
  private final Configuration conf;

  private StatsFile(String name, Invocation call, Configuration conf) {
    this.name = name;
    this.call = call;
    this.conf = conf;
  }

  /** Makes its checks now, since the statistics of a failed run are written too. */
  static Streams.Opener of(String name, Invocation call, Console console, Configuration conf)
      throws IOException {
    for (String output : call.settings().outputPaths()) {
      if (Streams.isStandardOutput(name, conf) && Streams.isStandardOutput(output, conf)) {
        throw new UsageException(
            "--stats " + name + " and an output would share standard output; give -o FILE");
      }
    }
    Streams.Opener stream = console.streams(false).named(name, conf);
    if (stream != null) {
      return stream;
    }
    Path path = Locations.parse(name, conf);
    FileSystem fs = Locations.fileSystem(path, conf);
    for (Setting output : call.settings().only(Option::isOutput).all()) {
      int parts =
          output.option() == Option.OUTPUT
              ? call.settings().get(Option.PARTS).map(Setting::number).orElse(0)
              : 0;
      if (OutputTarget.covers(
          output.value(), Math.min(parts, PartitionSpec.MAX_PARTS), path, conf)) {
        throw new UsageException(
            "--stats "
                + name
                + " and the output "
                + output.value()
                + " overlap; give each its own name");
      }
    }
    new StatsFile(name, call, conf).requireFree(fs, path);
    return () -> fs.create(path);
  }

  private void requireFree(FileSystem fs, Path path) throws IOException {
    FileStatus existing = Locations.statusOrNull(fs, path);
    requireWritable(fs, path);
    if (existing == null) {
      return;
    }
    if (existing.isDirectory()) {
      throw new UsageException("--stats " + name + " is a folder");
    }
    for (String input : call.inputs()) {
      if (holds(input, existing)) {
        throw new UsageException("--stats " + name + " is an input; choose another name");
      }
    }
    if (existing.getLen() > 0
        && !(call.settings().has(Option.OVERWRITE) && name.endsWith(".json"))) {
      try (InputStream in = fs.open(path)) {
        if (!Slice.of(Stats.OPENING).contentEquals(in.readNBytes(Stats.OPENING.length()))) {
          throw new UsageException(
              "--stats "
                  + name
                  + " exists and holds something else; "
                  + (name.endsWith(".json") ? "give --overwrite" : "choose another name"));
        }
      }
    }
  }

  /** Once the outputs are published, it is too late to fail. */
  private void requireWritable(FileSystem fs, Path path) throws IOException {
    Path nearest = path;
    while (!nearest.isRoot() && !fs.exists(nearest)) {
      nearest = nearest.getParent();
    }
    boolean blocked = !nearest.equals(path) && !fs.getFileStatus(nearest).isDirectory();
    if (blocked || (Locations.isLocal(fs) && !Files.isWritable(Locations.onDisk(nearest)))) {
      throw new UsageException("--stats " + name + " cannot be written; choose another name");
    }
  }

  private boolean holds(String input, FileStatus file) throws IOException {
    List<StoredFile> files;
    try {
      files = FileLister.list(List.of(input), conf, FileLister.NO_STREAMS, notice -> {});
    } catch (UsageException streamOrMissing) {
      return false;
    }
    String identity = Stamp.of(file).identity();
    return files.stream()
        .anyMatch(
            stored ->
                identity.isEmpty()
                    ? stored.path().equals(file.getPath())
                    : stored.stamp().identity().equals(identity));
  }
}
