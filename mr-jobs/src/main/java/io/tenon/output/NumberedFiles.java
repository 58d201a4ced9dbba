package io.tenon.output;

import io.tenon.output.sink.SinkFormat;
import io.tenon.storage.FolderEntry;
import io.tenon.storage.Locations;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** Finds what an earlier partitioning into more numbered files has left. */
record NumberedFiles(Path pattern, SinkFormat format, int count) {
  private static final long MAX_MILLIS_APART = 3_600_000;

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
      String own = file == null || !file.isFile() ? null : startOf(file, headers, conf);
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

  /** Null if it cannot be read. */
  private @Nullable String startOf(FileStatus file, boolean headers, Configuration conf) {
    try {
      return format.likenessOf(file.getPath(), headers, conf);
    } catch (IOException | RuntimeException e) {
      return null;
    }
  }
}
