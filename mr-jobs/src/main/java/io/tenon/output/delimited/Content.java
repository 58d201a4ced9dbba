package io.tenon.output.delimited;

import io.tenon.format.RecordScanner;
import io.tenon.storage.ErrorMessages;
import io.tenon.storage.Locations;
import io.tenon.storage.StoreKind;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.ipc.RemoteException;
import org.jspecify.annotations.Nullable;

/**
 * The rows of one file or stream, as segments in order.
 *
 * @param columns the names to show; null if there is no header
 */
public record Content(
    List<WrittenSegment> segments,
    SegmentStyle style,
    @Nullable List<String> columns,
    Configuration conf) {
  /** Sees the values of a row, and says whether to go on. */
  @FunctionalInterface
  public interface RowVisitor {
    boolean visit(List<String> values) throws IOException;
  }

  private static final int MAX_CONCAT_SOURCES = 500;

  public Content with(List<WrittenSegment> others) {
    return new Content(others, style, columns, conf);
  }

  public long rows() {
    long rows = 0;
    for (WrittenSegment segment : segments) {
      rows += segment.rows();
    }
    return rows;
  }

  private boolean lacksPreamble() {
    return segments.isEmpty() || !style.startsFile(segments.get(0).segment());
  }

  public void copyTo(OutputStream out) throws IOException {
    if (lacksPreamble()) {
      out.write(preambleBytes());
    }
    byte[] buffer = new byte[128 << 10];
    for (WrittenSegment segment : segments) {
      try (InputStream in = open(segment)) {
        for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
          out.write(buffer, 0, count);
        }
      }
    }
    out.flush();
  }

  private byte[] preambleBytes() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    style.open(bytes, true, conf).close();
    return bytes.toByteArray();
  }

  private InputStream open(WrittenSegment segment) throws IOException {
    return Locations.fileSystem(segment.path(), conf).open(segment.path());
  }

  /**
   * How many rows lie whole within the first bytes of {@link #copyTo}. In other encodings, whole
   * segments count.
   */
  public long rowsWithin(long bytes) throws IOException {
    long left = bytes - (lacksPreamble() ? preambleBytes().length : 0);
    long rows = 0;
    for (WrittenSegment segment : segments) {
      long length =
          Locations.fileSystem(segment.path(), conf).getFileStatus(segment.path()).getLen();
      if (length > left) {
        return rows + (style.encoding().equals("UTF-8") ? rowsWithin(segment, left) : 0);
      }
      left -= length;
      rows += segment.rows();
    }
    return rows;
  }

  private long rowsWithin(WrittenSegment segment, long bytes) throws IOException {
    int preamble = style.startsFile(segment.segment()) ? preambleBytes().length : 0;
    long rows = 0;
    try (InputStream in = open(segment)) {
      in.skipNBytes(preamble);
      RecordScanner scanner =
          new RecordScanner(in, style.dialect().forReading(), 1 << 30, 64 << 10);
      while (scanner.next() && preamble + scanner.nextOffset() <= bytes) {
        rows++;
      }
    }
    return rows;
  }

  /** For a style that has no preamble, compression or other encoding. */
  public void forEachRow(RowVisitor visitor) throws IOException {
    for (WrittenSegment segment : segments) {
      try (InputStream in = open(segment)) {
        RecordScanner scanner =
            new RecordScanner(in, style.dialect().forReading(), 1 << 30, 64 << 10);
        while (scanner.next()) {
          if (!visitor.visit(scanner.row().values())) {
            return;
          }
        }
      }
    }
  }

  /**
   * Like {@link #moveTo}, but where a rename is a copy, it returns a segment that is the whole file
   * as it is.
   */
  public Path assemble(Path spare) throws IOException {
    FileSystem fs = Locations.fileSystem(spare, conf);
    if (StoreKind.of(fs) == StoreKind.OBJECTS && isIn(fs) && isOneFile()) {
      return segments.get(0).path();
    }
    moveTo(spare);
    return spare;
  }

  private boolean isIn(FileSystem fs) throws IOException {
    return !segments.isEmpty()
        && Locations.fileSystem(segments.get(0).path(), conf).getUri().equals(fs.getUri());
  }

  private boolean isOneFile() {
    return segments.size() == 1 && !lacksPreamble();
  }

  /**
   * Makes one file of the segments, using them up. It copies as little as the file system allows.
   */
  public void moveTo(Path target) throws IOException {
    FileSystem fs = Locations.fileSystem(target, conf);
    if (!isIn(fs) || !(isOneFile() || joinsInPlace(fs, segments.get(0).path()))) {
      try (OutputStream out = Locations.create(fs, target, style.durable())) {
        copyTo(out);
      }
      return;
    }
    List<WrittenSegment> rest = segments;
    if (lacksPreamble()) {
      try (OutputStream out = Locations.create(fs, target, style.durable())) {
        out.write(preambleBytes());
      }
    } else {
      Locations.rename(fs, segments.get(0).path(), target);
      rest = segments.subList(1, segments.size());
    }
    if (Locations.isLocal(fs)) {
      append(rest, Locations.onDisk(target));
    } else {
      concatenate(rest, fs, target);
    }
  }

  /**
   * Other stores keep the sources, or limit their number. In an encryption zone each file has a key
   * of its own, and an erasure-coded one ends in a partial stripe.
   */
  public static boolean joinsInPlace(FileSystem fs, Path fileOrFolder) throws IOException {
    if (StoreKind.of(fs) != StoreKind.HDFS) {
      return Locations.isLocal(fs);
    }
    FileStatus status = fs.getFileStatus(fileOrFolder);
    return !status.isEncrypted() && !status.isErasureCoded();
  }

  private static void append(List<WrittenSegment> rest, java.nio.file.Path target)
      throws IOException {
    try (FileChannel out = FileChannel.open(target, StandardOpenOption.WRITE)) {
      out.position(out.size());
      for (WrittenSegment segment : rest) {
        try (FileChannel in =
            FileChannel.open(
                Locations.onDisk(segment.path()), StandardOpenOption.DELETE_ON_CLOSE)) {
          for (long done = 0; done < in.size(); ) {
            done += in.transferTo(done, in.size() - done, out);
          }
        }
      }
    } catch (IOException e) {
      throw ErrorMessages.naming(target, e);
    }
  }

  /** HDFS joins files by their block lists, if they are in one folder and none is empty. */
  private static void concatenate(List<WrittenSegment> rest, FileSystem fs, Path target)
      throws IOException {
    List<Path> sources = new ArrayList<>();
    for (WrittenSegment segment : rest) {
      if (segment.rows() > 0) {
        Path beside = new Path(target.getParent(), segment.path().getName());
        Locations.rename(fs, segment.path(), beside);
        sources.add(beside);
      }
    }
    for (int first = 0; first < sources.size(); first += MAX_CONCAT_SOURCES) {
      List<Path> some =
          sources.subList(first, Math.min(first + MAX_CONCAT_SOURCES, sources.size()));
      try {
        fs.concat(target, some.toArray(new Path[0]));
      } catch (RemoteException oneIsInASnapshot) {
        try (OutputStream out = fs.append(target)) {
          for (Path source : some) {
            try (InputStream in = fs.open(source)) {
              in.transferTo(out);
            }
            fs.delete(source, false);
          }
        }
      }
    }
  }
}
