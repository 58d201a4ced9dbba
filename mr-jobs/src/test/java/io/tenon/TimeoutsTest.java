package io.tenon;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.tenon.spec.InputSpec;
import io.tenon.spec.JobFailedException;
import io.tenon.spec.SortSpec;
import io.tenon.storage.Locations;
import io.tenon.storage.Workspace;
import java.io.IOException;
import java.net.SocketTimeoutException;
import java.net.URI;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TimeoutsTest {
  /** A store that makes folders, but times out whenever it is asked about a path. */
  public static final class Stalled extends RawLocalFileSystem {
    @Override
    public URI getUri() {
      return URI.create("stalled:///");
    }

    @Override
    public FileStatus getFileStatus(Path path) throws IOException {
      throw new SocketTimeoutException("Read timed out");
    }

    @Override
    public boolean exists(Path path) throws IOException {
      return getFileStatus(path) != null;
    }

    @Override
    public boolean mkdirs(Path folder) {
      return true;
    }

    @Override
    public boolean mkdirs(Path folder, FsPermission permission) {
      return true;
    }
  }

  private final Configuration conf = new Configuration();

  @BeforeEach
  void mountTheStore() {
    conf.setClass("fs.stalled.impl", Stalled.class, FileSystem.class);
  }

  @Test
  void aTimeoutIsNoInterrupt(@TempDir java.nio.file.Path folder) {
    SortSpec spec =
        SortSpec.builder(InputSpec.of("stalled://" + folder.resolve("in.csv")))
            .by("id")
            .output(folder.resolve("out.csv").toString())
            .build();

    assertThatThrownBy(() -> Tenon.run(spec, conf))
        .isInstanceOf(JobFailedException.class)
        .hasMessage("Read timed out");
    assertThat(Thread.interrupted()).isFalse();
  }

  @Test
  void localScratchIsRemovedThoughAnotherFileSystemFails(@TempDir java.nio.file.Path folder)
      throws IOException {
    Workspace workspace = new Workspace(conf);
    workspace.folderIn(new Path("stalled://" + folder.resolve("remote")));
    workspace.scratchIn(Locations.of(folder));

    assertThatThrownBy(workspace::close).hasRootCauseInstanceOf(SocketTimeoutException.class);
    assertThat(folder).isEmptyDirectory();
  }
}
