package io.tenon.job;

import io.tenon.storage.Commons;
import io.tenon.storage.Locations;
import io.tenon.storage.Parcels;
import java.io.IOException;
import java.util.UUID;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** Where the tasks of a job leave their failures for the driver and for each other. */
sealed interface FailureBoard {

  static FailureBoard of(Configuration conf) {
    Commons commons = Commons.of(conf);
    return commons == null ? new InFolder(conf) : commons.get(InMemory.class, InMemory::new);
  }

  void post(TaskFailure failure) throws IOException;

  @Nullable TaskFailure earliest() throws IOException;

  /** Whether a task that has come this far should stop. It is asked often, so it must be cheap. */
  boolean overtakes(int rank);

  /**
   * Within one process. It works on a full disk, and lets earlier tasks run on to find an earlier
   * error.
   */
  final class InMemory implements FailureBoard {
    private volatile @Nullable TaskFailure earliest;

    @Override
    public synchronized void post(TaskFailure failure) {
      TaskFailure known = earliest;
      if (known == null || failure.rank() < known.rank()) {
        earliest = failure;
      }
    }

    @Override
    public @Nullable TaskFailure earliest() {
      return earliest;
    }

    @Override
    public boolean overtakes(int rank) {
      TaskFailure known = earliest;
      return known != null && (known.rank() <= rank || !known.isOfAPlace());
    }
  }

  /** Between machines: a file for each failure that no other attempt could mend. */
  final class InFolder implements FailureBoard {
    private final Configuration conf;

    InFolder(Configuration conf) {
      this.conf = conf;
    }

    @Override
    public void post(TaskFailure failure) throws IOException {
      if (!failure.permanent()) {
        return;
      }
      Path folder = new Path(Parcels.folder(conf), "failures");
      FileSystem fs = Locations.fileSystem(folder, conf);
      String name = UUID.randomUUID().toString();
      Parcels.write(new Path(folder, "_" + name), failure, conf);
      Locations.rename(fs, new Path(folder, "_" + name), new Path(folder, name));
    }

    @Override
    public @Nullable TaskFailure earliest() throws IOException {
      Path folder = new Path(Parcels.folder(conf), "failures");
      FileSystem fs = Locations.fileSystem(folder, conf);
      InMemory posted = new InMemory();
      if (fs.exists(folder)) {
        for (FileStatus file : fs.listStatus(folder, path -> !path.getName().startsWith("_"))) {
          posted.post(Parcels.read(file.getPath(), TaskFailure.class, conf));
        }
      }
      return posted.earliest();
    }

    @Override
    public boolean overtakes(int rank) {
      return false;
    }
  }
}
