package io.tenon.output.sink;

import io.tenon.storage.ErrorMessages;
import io.tenon.storage.Locations;
import io.tenon.storage.StoreKind;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.function.IOConsumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.ipc.RemoteException;

/** Makes one file of an output's segments. */
public final class SegmentJoiner {
  private static final int MAX_CONCAT_SOURCES = 500;

  private final Content content;
  private final List<WrittenSegment> segments;
  private final Configuration conf;

  public SegmentJoiner(Content content) {
    this.content = content;
    segments = content.segments();
    conf = content.conf();
  }

  /**
   * Puts the segments end to end, as {@link SinkFormat#assemble} says, and uses them up. It copies
   * as little as the file system allows, so where a rename is a copy, a whole file stays.
   */
  public Path join(Path target, boolean mayStay) throws IOException {
    boolean isNear =
        !segments.isEmpty() && Locations.shareFileSystem(segments.get(0).path(), target, conf);
    boolean isOneFile = segments.size() == 1 && !content.lacksPreamble();
    if (mayStay && StoreKind.of(target) == StoreKind.OBJECTS && isNear && isOneFile) {
      return segments.get(0).path();
    }
    if (!isNear || !(isOneFile || joinsInPlace(segments.get(0).path(), conf))) {
      try (OutputStream out = Locations.create(target, content.style().durable(), conf)) {
        content.copyTo(out);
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
    if (content.lacksPreamble()) {
      try (OutputStream out = Locations.create(target, content.style().durable(), conf)) {
        out.write(content.preambleBytes());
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
      try (OutputStream out = Locations.create(target, content.style().durable(), conf)) {
        content.copyTo(out);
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
      try (OutputStream out = Locations.create(last, content.style().durable(), conf)) {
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
