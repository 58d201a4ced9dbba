package io.tenon.output.sink;

import io.tenon.format.OutputDialect;
import io.tenon.format.RecordScanner;
import io.tenon.storage.ErrorMessages;
import io.tenon.storage.Locations;
import io.tenon.storage.StoreKind;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IOPredicate;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.ipc.RemoteException;
import org.jspecify.annotations.Nullable;

/**
 * The rows of one file or stream, as segments in order.
 *
 * @param given the output's name, as the user gave it
 * @param dialect that of the rows in its segments, if those are text
 * @param columns the names to show; null if there is no header
 * @param hints none unless the format {@link SinkFormat#typesValues}
 */
public record Content(
    String given,
    List<WrittenSegment> segments,
    SegmentStyle style,
    OutputDialect dialect,
    @Nullable List<String> columns,
    List<ColumnHint> hints,
    Configuration conf) {

  private static final int MAX_CONCAT_SOURCES = 500;

  public Content with(List<WrittenSegment> others) {
    return with(others, hints);
  }

  public Content with(List<WrittenSegment> others, List<ColumnHint> known) {
    return new Content(given, others, style, dialect, columns, known, conf);
  }

  public long rows() {
    return segments.stream().mapToLong(WrittenSegment::rows).sum();
  }

  public boolean lacksPreamble() {
    return segments.isEmpty() || !style.startsFile(segments.get(0).segment());
  }

  public void copyTo(OutputStream out) throws IOException {
    if (lacksPreamble()) {
      out.write(preambleBytes());
    }
    byte[] buffer = new byte[128 << 10];
    for (WrittenSegment segment : segments) {
      try (InputStream in = Locations.open(segment.path(), conf)) {
        IOUtils.copyLarge(in, out, buffer);
      }
    }
    out.flush();
  }

  public byte[] preambleBytes() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    style.sink().open(bytes, TableSink.Place.FIRST, conf).close();
    return bytes.toByteArray();
  }

  /** Scans a segment from an offset on. The segment must not be compressed. */
  public RecordScanner scan(WrittenSegment segment, long offset) throws IOException {
    FSDataInputStream in = Locations.open(segment.path(), conf);
    in.seek(offset);
    return new RecordScanner(in, dialect.forReading(), 1 << 30, 64 << 10);
  }

  /**
   * Visits rows until the visitor returns false. The segments must be plain text, with no header or
   * compression.
   */
  public void forEachRow(IOPredicate<List<String>> visitor) throws IOException {
    for (WrittenSegment segment : segments) {
      try (RecordScanner scanner = scan(segment, 0)) {
        while (scanner.next()) {
          if (!visitor.test(scanner.row().values())) {
            return;
          }
        }
      }
    }
  }

  /**
   * Puts the segments end to end, as {@link SinkFormat#assemble} says, and uses them up. It copies
   * as little as the file system allows, so where a rename is a copy, a whole file stays.
   */
  public Path join(Path target, boolean mayStay) throws IOException {
    boolean isNear =
        !segments.isEmpty() && Locations.shareFileSystem(segments.get(0).path(), target, conf);
    boolean isOneFile = segments.size() == 1 && !lacksPreamble();
    if (mayStay && StoreKind.of(target) == StoreKind.OBJECTS && isNear && isOneFile) {
      return segments.get(0).path();
    }
    if (!isNear || !(isOneFile || joinsInPlace(segments.get(0).path(), conf))) {
      try (OutputStream out = Locations.create(target, style.durable(), conf)) {
        copyTo(out);
      }
      return target;
    }
    List<WrittenSegment> rest = begin(target);
    if (Locations.isLocal(target)) {
      append(rest, Locations.onDisk(target));
    } else {
      concatenate(moveBeside(rest, target), target);
    }
    return target;
  }

  /** Makes the start of a file that is joined in place, and returns the segments that follow. */
  private List<WrittenSegment> begin(Path target) throws IOException {
    if (lacksPreamble()) {
      try (OutputStream out = Locations.create(target, style.durable(), conf)) {
        out.write(preambleBytes());
      }
      return segments;
    }
    Locations.rename(segments.get(0).path(), target, conf);
    return segments.subList(1, segments.size());
  }

  /** Puts the segments end to end with a footer after them, and uses them up. */
  public Path join(Path target, IOConsumer<OutputStream> footer) throws IOException {
    boolean inPlace =
        !segments.isEmpty()
            && Locations.shareFileSystem(segments.get(0).path(), target, conf)
            && joinsInPlace(segments.get(0).path(), conf);
    if (!inPlace) {
      try (OutputStream out = Locations.create(target, style.durable(), conf)) {
        copyTo(out);
        footer.accept(out);
      }
    } else if (Locations.isLocal(target)) {
      append(begin(target), Locations.onDisk(target));
      try (OutputStream out =
          Files.newOutputStream(Locations.onDisk(target), StandardOpenOption.APPEND)) {
        footer.accept(out);
      }
    } else {
      // HDFS cannot append to a concatenated file: it places checksums as if all blocks were full.
      List<Path> sources = moveBeside(begin(target), target);
      Path last = target.suffix(".footer");
      try (OutputStream out = Locations.create(last, style.durable(), conf)) {
        footer.accept(out);
      }
      sources.add(last);
      concatenate(sources, target);
    }
    return target;
  }

  /**
   * Whether segments can be joined where they lie, as on a local disk and plain HDFS. The concat of
   * other stores keeps the sources or limits their number. In an encryption zone each file has a
   * key of its own, and an erasure-coded file ends in a partial stripe.
   */
  public static boolean joinsInPlace(Path fileOrFolder, Configuration conf) throws IOException {
    if (StoreKind.of(fileOrFolder) != StoreKind.HDFS) {
      return Locations.isLocal(fileOrFolder);
    }
    FileStatus status = Locations.status(fileOrFolder, conf);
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
  private List<Path> moveBeside(List<WrittenSegment> rest, Path target) throws IOException {
    List<Path> sources = new ArrayList<>();
    for (WrittenSegment segment : rest) {
      if (segment.rows() > 0) {
        Path beside = new Path(target.getParent(), segment.path().getName());
        Locations.rename(segment.path(), beside, conf);
        sources.add(beside);
      }
    }
    return sources;
  }

  private void concatenate(List<Path> sources, Path target) throws IOException {
    FileSystem fs = Locations.fileSystem(target, conf);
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
