package io.tenon.shuffle;

import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Entries one after another. Each is valid until the next is asked for. */
@FunctionalInterface
public interface EntryCursor {
  /** Null after the last. */
  @Nullable Entry next() throws IOException;
}
