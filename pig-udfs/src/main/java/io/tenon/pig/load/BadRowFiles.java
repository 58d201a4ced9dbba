package io.tenon.pig.load;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.tenon.bytes.ByteSink;
import io.tenon.format.Dialect;
import io.tenon.format.RecordScanner;
import io.tenon.input.Chunk;
import io.tenon.input.RowReader;
import io.tenon.input.SplitInput;
import io.tenon.pig.script.ScriptMemory;
import io.tenon.storage.Locations;
import io.tenon.text.Secrets;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Locale;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.pig.tools.pigstats.PigStatusReporter;
import org.jspecify.annotations.Nullable;

/**
 * The folder of a loader's {@code --bad-rows}. Pig may read a chunk several times, to sample it or
 * in several jobs, so each chunk has its own file and each reading replaces it.
 */
public final class BadRowFiles implements Closeable {
  private static final int RENAME_ATTEMPTS = 10;

  /** The groups are a chunk's rank and a LOAD's id, which the files of version 0.1 lack. */
  private static final Pattern FILE_NAME =
      Pattern.compile("bad-rows-(\\d{8})(?:-(\\p{XDigit}{8}))?\\.csv");

  private final @Nullable String folder;
  private final String loadId;
  private final Configuration conf;
  private final ByteSink line = new ByteSink();
  private final String draftName = "_" + UUID.randomUUID();
  private @Nullable OutputStream out;

  BadRowFiles(Source source, Configuration conf) {
    loadId = source.load().id();
    folder = source.options().badRows();
    this.conf = conf;
  }

  /** Removes what an earlier run left for chunks or loaders that this one does not have. */
  static void removeStale(Source source, SplitInput input, Configuration conf) throws IOException {
    String folder = source.options().badRows();
    if (folder == null) {
      return;
    }
    Path path = Locations.parse(folder, conf);
    FileSystem fs = Locations.fileSystem(path, conf);
    int lastRank =
        input.chunks().isEmpty() ? -1 : input.chunks().get(input.chunks().size() - 1).rank();
    fs.mkdirs(path);
    for (FileStatus file : fs.listStatus(path)) {
      Matcher name = FILE_NAME.matcher(file.getPath().getName());
      if (name.matches()
          && (source.load().id().equals(name.group(2))
              ? Integer.parseInt(name.group(1)) > lastRank
              : !ScriptMemory.badRowFolders().containsKey(name.group(2)))) {
        fs.delete(file.getPath(), false);
      }
    }
  }

  public static long count(String folder, Configuration conf) throws IOException {
    Path path = Locations.parse(folder, conf);
    FileSystem fs = Locations.fileSystem(path, conf);
    if (!fs.exists(path)) {
      return 0;
    }
    long rows = 0;
    for (FileStatus file :
        fs.listStatus(path, each -> FILE_NAME.matcher(each.getName()).matches())) {
      try (RecordScanner records =
          new RecordScanner(fs.open(file.getPath()), Dialect.CSV, 1 << 30, 64 << 10)) {
        records.next();
        while (records.next()) {
          rows++;
        }
      }
    }
    return rows;
  }

  /** Sets a bad row aside. Only a loader with {@code --bad-rows} may call this. */
  void add(RowReader reader, String reason) throws IOException {
    if (out == null) {
      Path draft = inFolder(draftName);
      out = Locations.fileSystem(draft, conf).create(draft);
      out.write((String.join(",", RowReader.BAD_ROW_COLUMNS) + "\n").getBytes(UTF_8));
    }
    PigStatusReporter.getInstance().incrCounter("Tenon", "Bad rows", 1);
    reader.describeBadRow(reason, line.clear());
    line.put('\n');
    out.write(line.bytes(), 0, line.length());
  }

  private Path inFolder(String name) throws IOException {
    return new Path(Locations.parse(requireNonNull(folder), conf), name);
  }

  /** Drops what it has of a chunk that was not read to its end. */
  @Override
  public void close() throws IOException {
    if (out != null) {
      out.close();
      out = null;
      Path draft = inFolder(draftName);
      Locations.fileSystem(draft, conf).delete(draft, false);
    }
  }

  void endChunk(Chunk chunk) throws IOException {
    if (folder == null) {
      return;
    }
    Path file = inFolder(String.format(Locale.ROOT, "bad-rows-%08d-%s.csv", chunk.rank(), loadId));
    FileSystem fs = Locations.fileSystem(file, conf);
    fs.delete(file, false);
    if (out != null) {
      out.close();
      out = null;
      if (!putInPlace(fs, inFolder(draftName), file)) {
        throw new IOException(
            "could not keep the bad rows of %s, because a file in %s could not be renamed; give --bad-rows another folder"
                .formatted(chunk.file().name(), Secrets.mask(folder)));
      }
    }
  }

  /**
   * If another reading of the chunk has just put its file there, that one says the same. A third
   * may remove that file again at once, so one refused rename is no failure.
   */
  private static boolean putInPlace(FileSystem fs, Path draft, Path file) throws IOException {
    for (int attempt = 0; attempt < RENAME_ATTEMPTS; attempt++) {
      if (fs.rename(draft, file)) {
        return true;
      }
      if (fs.exists(file)) {
        fs.delete(draft, false);
        return true;
      }
    }
    return false;
  }
}
