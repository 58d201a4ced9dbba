package io.tenon.job;

import io.tenon.input.ChunkEvidence;
import io.tenon.storage.Commons;
import io.tenon.storage.Locations;
import io.tenon.storage.Parcels;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/**
 * Where tasks leave their {@link ChunkEvidence} for the driver. Every attempt finds the same, so it
 * needs no commit, and it outlasts a restart of the application master.
 */
final class EvidenceBoard {
  private record Report(List<ChunkEvidence> chunks) implements Serializable {}

  private final List<ChunkEvidence> posted = new ArrayList<>();

  private EvidenceBoard() {}

  static void post(List<ChunkEvidence> chunks, Configuration conf) throws IOException {
    Commons commons = Commons.of(conf);
    if (commons != null) {
      commons.get(EvidenceBoard.class, EvidenceBoard::new).add(chunks);
    } else if (!chunks.isEmpty()) {
      String name = UUID.randomUUID().toString();
      Path draft = new Path(folder(conf), "_" + name);
      Parcels.write(draft, new Report(chunks), conf);
      Locations.rename(Locations.fileSystem(draft, conf), draft, new Path(folder(conf), name));
    }
  }

  private synchronized void add(List<ChunkEvidence> chunks) {
    posted.addAll(chunks);
  }

  /** What the tasks of a finished job have posted. */
  static List<ChunkEvidence> collect(Configuration conf) throws IOException {
    Commons commons = Commons.of(conf);
    if (commons != null) {
      return commons.get(EvidenceBoard.class, EvidenceBoard::new).posted;
    }
    List<ChunkEvidence> chunks = new ArrayList<>();
    FileSystem fs = Locations.fileSystem(folder(conf), conf);
    if (fs.exists(folder(conf))) {
      for (FileStatus file : fs.listStatus(folder(conf), path -> !path.getName().startsWith("_"))) {
        chunks.addAll(Parcels.read(file.getPath(), Report.class, conf).chunks());
      }
    }
    return chunks;
  }

  private static Path folder(Configuration conf) {
    return new Path(Parcels.folder(conf), "evidence");
  }
}
