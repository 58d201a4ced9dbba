package io.tenon.input;

import java.io.Serializable;
import java.net.URI;
import org.apache.hadoop.fs.Path;

/**
 * A file that is part of an input.
 *
 * @param name what messages call it
 * @param listed whether a folder or glob gave it, rather than its own name
 */
public record StoredFile(URI uri, String name, long length, boolean listed)
    implements Serializable {
  public Path path() {
    return new Path(uri);
  }

  public StoredFile at(Path copy) {
    return new StoredFile(copy.toUri(), name, length, listed);
  }
}
