package io.tenon.shuffle;

import java.io.IOException;

/** Entries with one key, in input order, to be read as often as wanted. It has at least one. */
public interface EntryGroup extends EntryCursor {
  /** Starts again; {@link #next} gives the rest. */
  Entry first() throws IOException;
}
