package io.tenon.job;

import io.tenon.runtime.JobRuntime;
import io.tenon.spec.UsageException;
import io.tenon.storage.Locations;
import io.tenon.storage.listing.FileLister;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * Saves standard input and pipes in the scratch folder, where tasks can read them, and more than
 * once.
 */
final class StreamSpool implements FileLister.Spool {
  private final JobRuntime runtime;
  private final InputStream standardInput;
  private final Configuration conf;
  private boolean standardInputTaken;
  private int streams;

  StreamSpool(JobRuntime runtime, InputStream standardInput, Configuration conf) {
    this.runtime = runtime;
    this.standardInput = standardInput;
    this.conf = conf;
  }

  @Override
  public Path save(java.nio.file.@Nullable Path device) throws IOException {
    if (device == null && standardInputTaken) {
      throw new UsageException("standard input (-) can be read only once");
    }
    standardInputTaken |= device == null;
    Path copy = new Path(runtime.scratchFolder(), "stream-" + streams++);
    try (OutputStream out = Locations.fileSystem(copy, conf).create(copy);
        InputStream in =
            device == null
                ? CloseShieldInputStream.wrap(standardInput)
                : new FileInputStream(device.toFile())) {
      in.transferTo(out);
    }
    return copy;
  }
}
