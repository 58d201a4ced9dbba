package io.tenon.storage;

import java.io.IOException;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;

/**
 * Gives Hadoop's own code the {@link LocalDisk} in embedded jobs, with no checksum file beside each
 * file.
 */
public final class EmbeddedFileSystem extends LocalFileSystem {
  public EmbeddedFileSystem() {
    super(new LocalDisk());
    setVerifyChecksum(false);
    setWriteChecksum(false);
  }

  @Override
  public FSDataInputStream open(Path path, int bufferSize) throws IOException {
    return getRaw().open(path, bufferSize);
  }
}
