package io.tenon.spec;

import io.tenon.text.Messages;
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
    @Nullable String badRows,
    @Nullable String sheet) {
  public static final OutputSpec STANDARD_OUTPUT = builder("-").build();

  private static final int MAX_SHEET_NAME_CHARS = 31;

  public OutputSpec {
    Checks.given(path, writing);
    Checks.notEmpty("--output", path);
    Checks.notEmpty("--bad-rows", badRows);
    if (sheet != null
        && (sheet.isBlank()
            || sheet.length() > MAX_SHEET_NAME_CHARS
            || sheet.matches("(?s)'.*|.*'|.*[\\\\/?*:\\[\\]\\p{Cntrl}].*"))) {
      throw new UsageException(
          "--sheet "
              + Messages.quote(sheet)
              + ": Excel allows 1 to 31 characters, none of \\ / ? * : [ ], and no ' at either"
              + " end");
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

    public Builder badRows(String badRows) {
      this.badRows = badRows;
      return this;
    }

    public Builder sheet(String sheet) {
      this.sheet = sheet;
      return this;
    }

    public OutputSpec build() {
      return new OutputSpec(path, writing, overwrite, keepPreamble, badRows, sheet);
    }
  }
}
