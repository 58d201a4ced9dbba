package io.tenon.cli;

import static java.util.Objects.requireNonNull;

import io.tenon.bytes.Slice;
import io.tenon.options.Invocation;
import io.tenon.options.Option;
import io.tenon.options.Settings;
import io.tenon.output.OutputTarget;
import io.tenon.output.Streams;
import io.tenon.spec.UsageException;
import io.tenon.spec.Verb;
import io.tenon.storage.Descriptors;
import io.tenon.storage.Locations;
import io.tenon.storage.Stamp;
import io.tenon.storage.listing.FileLister;
import io.tenon.storage.listing.StoredFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.List;
import org.apache.commons.io.function.IOSupplier;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;

/**
 * Where {@code --stats} goes. Earlier statistics are replaced without asking; an input or output
 * never is.
 */
record StatsFile(String name, Invocation call, Configuration conf) {
  /** Makes its checks now, since the statistics of a failed run are written too. */
  static IOSupplier<OutputStream> of(
      String name, Invocation call, Console console, Configuration conf) throws IOException {
    StatsFile file = new StatsFile(name, call, conf);
    IOSupplier<OutputStream> stream = console.streams(null).named(name, conf);
    Path path = stream == null ? Locations.parse(name, conf) : Streams.fileBehind(name, conf);
    for (String output : call.settings().outputPaths()) {
      if (Streams.isStandardOutput(name, conf) && Streams.isStandardOutput(output, conf)) {
        throw file.refusal("and an output would share standard output; give -o FILE");
      }
      if (path != null && file.overlaps(path, stream != null, output)) {
        throw file.refusal("and the output " + output + " overlap; give each its own name");
      }
    }
    if (stream != null) {
      return stream;
    }
    file.requireFree(requireNonNull(path));
    return () -> Locations.fileSystem(path, conf).create(path);
  }

  /** Two streams may lead to one file, since neither replaces it. */
  private boolean overlaps(Path path, boolean isStream, String output) throws IOException {
    Path redirected = Streams.fileBehind(output, conf);
    if (redirected != null) {
      return !isStream && Locations.real(path, conf).equals(redirected);
    }
    Settings settings = call.settings();
    boolean numbered = settings.has(Option.PARTS) || settings.has(Option.MAX_ROWS);
    return OutputTarget.covers(
        output,
        label -> call.verb() == Verb.PARTITION && (!numbered || label.matches("0|[1-9]\\d*")),
        path,
        conf);
  }

  private void requireFree(Path path) throws IOException {
    FileStatus existing = Locations.statusOrNull(path, conf);
    requireWritable(path);
    if (existing == null) {
      return;
    }
    if (existing.isDirectory()) {
      throw refusal("is a folder");
    }
    for (String input : call.inputs()) {
      if (holds(input, existing)) {
        throw refusal("is an input; choose another name");
      }
    }
    if (existing.getLen() > 0
        && !(call.settings().has(Option.OVERWRITE) && name.endsWith(".json"))) {
      try (InputStream in = Locations.open(path, conf)) {
        if (!Slice.of(Stats.OPENING).contentEquals(in.readNBytes(Stats.OPENING.length()))) {
          String remedy = name.endsWith(".json") ? "give --overwrite" : "choose another name";
          throw refusal("exists and holds something else; " + remedy);
        }
      }
    }
  }

  /** Once the outputs are published, it is too late to fail. */
  private void requireWritable(Path path) throws IOException {
    Path nearest = Locations.nearestExisting(path, conf);
    boolean blocked = !nearest.equals(path) && !Locations.status(nearest, conf).isDirectory();
    if (blocked || (Locations.isLocal(path) && !Files.isWritable(Locations.onDisk(nearest)))) {
      throw refusal("cannot be written; choose another name");
    }
  }

  private boolean holds(String input, FileStatus file) throws IOException {
    if (input.equals("-")) {
      return Locations.real(file.getPath(), conf).equals(Descriptors.fileOf(0));
    }
    List<StoredFile> files;
    try {
      files = new FileLister(conf, FileLister.NO_STREAMS, notice -> {}).list(List.of(input));
    } catch (UsageException streamOrMissing) {
      return false;
    }
    String identity = Stamp.of(file).identity();
    return identity.isEmpty()
        ? files.stream().anyMatch(stored -> stored.path().equals(file.getPath()))
        : files.stream().anyMatch(stored -> stored.stamp().identity().equals(identity));
  }

  private UsageException refusal(String problem) {
    return new UsageException("--stats " + name + " " + problem);
  }
}
