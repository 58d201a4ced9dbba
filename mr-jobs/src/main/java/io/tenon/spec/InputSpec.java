package io.tenon.spec;

import java.util.List;

/** Files, folders or globs that are read as one table, in this order. */
public record InputSpec(List<String> paths, ReadSpec reading) {
  public InputSpec {
    Checks.given(paths, reading);
    if (paths.isEmpty()) {
      throw new UsageException("name an input: a file, a folder, a glob or -");
    }
    paths = List.copyOf(paths);
  }

  public static InputSpec of(String... paths) {
    return new InputSpec(List.of(paths), ReadSpec.DEFAULTS);
  }

  public InputSpec readAs(ReadSpec other) {
    return new InputSpec(paths, other);
  }
}
