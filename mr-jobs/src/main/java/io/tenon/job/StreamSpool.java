package io.tenon.job;

import io.tenon.runtime.JobRuntime;
import io.tenon.spec.UsageException;
import io.tenon.storage.Descriptors;
import io.tenon.storage.Locations;
import io.tenon.storage.listing.FileLister;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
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
  private final List<Path> sources = new ArrayList<>();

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
    int descriptor = device == null ? 0 : Descriptors.numberOf(Locations.of(device));
    Path source = descriptor < 0 ? null : Descriptors.fileOf(descriptor);
    if (source != null) {
      sources.add(source);
    }
    Path copy = new Path(runtime.scratchFolder(), "stream-" + streams++);
    try (OutputStream out = Locations.fileSystem(copy, conf).create(copy);
        InputStream in = open(device, descriptor)) {
      in.transferTo(out);
    }
    return copy;
  }

  private InputStream open(java.nio.file.@Nullable Path device, int descriptor) throws IOException {
    if (device != null && descriptor < 0) {
      return new FileInputStream(device.toFile());
    }
    return CloseShieldInputStream.wrap(
        device == null ? standardInput : new FileInputStream(Descriptors.inherited(descriptor)));
  }

  /** The files that the saved streams were redirected from. */
  List<Path> sources() {
    return sources;
  }
}
