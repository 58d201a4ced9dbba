package io.tenon.output;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.tenon.storage.FolderEntry;
import io.tenon.storage.Locations;
import io.tenon.storage.codec.Compression;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** Finds what an earlier partitioning into more numbered files has left. */
record NumberedFiles(Path pattern, int count) {
  private static final long MAX_MILLIS_APART = 3_600_000;
  private static final int MAX_LINE_BYTES = 4096;

  /**
   * What follows the last part in an unbroken run of numbers.
   *
   * @param rest the files that are plainly the rest of an earlier, larger partitioning
   * @param stranger the first that is not
   */
  record Beyond(List<Path> rest, @Nullable Path stranger) {}

  private Path path(int number) {
    return new PartFiles(pattern).path(Integer.toString(number));
  }

  /**
   * An earlier partitioning has every number from 0. Its files start alike, and were written within
   * an hour of each other. With {@code headers}, they have one first line.
   */
  Beyond beyond(boolean headers, Configuration conf) throws IOException {
    FileSystem fs = Locations.fileSystem(pattern, conf);
    List<Path> rest = new ArrayList<>();
    boolean plain = FolderEntry.of(fs, path(count)) != null;
    String start = null;
    long modified = 0;
    for (int number = 0; plain; number++) {
      FolderEntry entry = FolderEntry.of(fs, path(number));
      FileStatus file = entry == null || entry.link() ? null : entry.status();
      String own = file == null || !file.isFile() ? null : startOf(file, headers, fs, conf);
      if (file == null || own == null) {
        break;
      }
      start = start == null || (start.isEmpty() && !headers) ? own : start;
      plain =
          (own.equals(start) || (own.isEmpty() && !headers))
              && (number == 0
                  || Math.abs(file.getModificationTime() - modified) <= MAX_MILLIS_APART);
      modified = file.getModificationTime();
      if (plain && number >= count) {
        rest.add(path(number));
      }
    }
    Path next = path(count + rest.size());
    return new Beyond(rest, FolderEntry.of(fs, next) == null ? null : next);
  }

  /**
   * The first line or, where that is a row, how many separators it has; or the names of its sheets.
   * Null if it cannot be read.
   */
  private @Nullable String startOf(
      FileStatus file, boolean headers, FileSystem fs, Configuration conf) {
    Compression compression = Compression.byExtension(pattern.getName());
    try (InputStream stored = Locations.openUnbuffered(fs, file.getPath());
        InputStream in = compression.decompress(stored, conf)) {
      String text = new String(in.readNBytes(MAX_LINE_BYTES), ISO_8859_1);
      if (text.startsWith("PK\3\4")) {
        return Workbooks.sheetNames(file.getPath(), file.getPath().getName(), conf).toString();
      }
      String line = text.lines().findFirst().orElse("");
      return headers || line.isEmpty()
          ? line
          : line.replaceAll("\"[^\"]*\"?", "")
                  .chars()
                  .filter(c -> ",;\t|\1".indexOf(c) >= 0)
                  .count()
              + " separators";
    } catch (IOException | RuntimeException e) {
      return null;
    }
  }
}
