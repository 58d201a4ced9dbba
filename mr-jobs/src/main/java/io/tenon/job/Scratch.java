package io.tenon.job;

import io.tenon.spec.UsageException;
import io.tenon.storage.ErrorMessages;
import io.tenon.storage.Locations;
import io.tenon.storage.Workspace;
import io.tenon.storage.listing.FileLister;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** A run's temporary folder, which is made only once something needs it. */
final class Scratch {
  private final Workspace workspace;
  private final boolean embedded;
  private final @Nullable String givenParent;
  private final InputStream standardInput;
  private final Configuration conf;
  private boolean standardInputTaken;
  private int streams;

  Scratch(
      Workspace workspace,
      boolean embedded,
      @Nullable String givenParent,
      InputStream standardInput,
      Configuration conf) {
    this.workspace = workspace;
    this.embedded = embedded;
    this.givenParent = givenParent;
    this.standardInput = standardInput;
    this.conf = conf;
  }

  /** It is private, and every task can reach it. */
  Path folder() throws IOException {
    Path parent = parent();
    try {
      return workspace.folderIn(parent);
    } catch (IOException e) {
      throw new IOException(
          "cannot use the temporary folder %s: %s; give another --temp-dir"
              .formatted(parent.toUri().getPath(), ErrorMessages.describe(e)),
          e);
    }
  }

  private Path parent() throws IOException {
    if (embedded) {
      return givenParent == null
          ? Locations.systemTemp()
          : Locations.of(java.nio.file.Path.of(givenParent));
    }
    return givenParent == null
        ? FileSystem.get(conf).getHomeDirectory()
        : Locations.parse(givenParent, conf);
  }

  /**
   * Hadoop reads its folders as lists, variables, globs and URIs, so its few small files may have
   * to go elsewhere.
   */
  Path folderForHadoop() throws IOException {
    return Locations.isPlain(parent()) ? folder() : workspace.folderIn(Locations.plainTemp());
  }

  /** See {@link FileLister.Spool}. */
  Path spool(java.nio.file.@Nullable Path device) throws IOException {
    if (device == null && standardInputTaken) {
      throw new UsageException("standard input (-) can be read only once");
    }
    standardInputTaken |= device == null;
    Path copy = new Path(folder(), "stream-" + streams++);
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
