package io.tenon.input;

import java.util.List;

/** A table as its format has found it, and its first rows with their folders' values. */
public record TableHead(TableSource source, List<List<String>> firstRows) {
  public static final int ROWS = 1000;
}
