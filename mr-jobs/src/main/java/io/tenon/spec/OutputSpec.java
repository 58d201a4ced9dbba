package io.tenon.spec;

import org.jspecify.annotations.Nullable;

/**
 * Where a job's result goes, and how all its outputs are written.
 *
 * @param path a file, a folder if it ends in a slash, or {@code -} for standard output
 */
public record OutputSpec(
    String path,
    WriteSpec writing,
    boolean overwrite,
    boolean keepPreamble,
    boolean dropPreamble,
    @Nullable String badRows,
    @Nullable String sheet) {
  public static final OutputSpec STANDARD_OUTPUT = builder("-").build();

  public OutputSpec {
    Checks.given(path, writing);
    Checks.notEmpty("--output", path);
    Checks.notEmpty("--bad-rows", badRows);
    if (keepPreamble && dropPreamble) {
      throw new UsageException(
          "--keep-preamble and --drop-preamble contradict each other; give one");
    }
    if (sheet != null) {
      SheetName.require(sheet, "--sheet");
    }
  }

  public static Builder builder(String path) {
    return new Builder(path);
  }

  /** Each method is the option of its name. */
  public static final class Builder {
    private final String path;
    private WriteSpec writing = WriteSpec.DEFAULTS;
    private boolean overwrite;
    private boolean keepPreamble;
    private boolean dropPreamble;
    private @Nullable String badRows;
    private @Nullable String sheet;

    private Builder(String path) {
      this.path = path;
    }

    public Builder writing(WriteSpec writing) {
      this.writing = writing;
      return this;
    }

    public Builder overwrite(boolean overwrite) {
      this.overwrite = overwrite;
      return this;
    }

    public Builder keepPreamble(boolean keepPreamble) {
      this.keepPreamble = keepPreamble;
      return this;
    }

    public Builder dropPreamble(boolean dropPreamble) {
      this.dropPreamble = dropPreamble;
      return this;
    }

    public Builder badRows(String badRows) {
      this.badRows = badRows;
      return this;
    }

    public Builder sheet(String sheet) {
      this.sheet = sheet;
      return this;
    }

    public OutputSpec build() {
      return new OutputSpec(path, writing, overwrite, keepPreamble, dropPreamble, badRows, sheet);
    }
  }
}
