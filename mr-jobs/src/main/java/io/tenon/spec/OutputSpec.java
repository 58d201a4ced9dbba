package io.tenon.spec;

import io.tenon.codegen.Spec;
import org.jspecify.annotations.Nullable;

/**
 * Where a job's result goes, and how all its outputs are written.
 *
 * @param path a file, a folder if it ends in a slash, or {@code -} for standard output
 */
@Spec(group = "WRITING")
public record OutputSpec(
    @Spec.Option(
            value = "OUT",
            help = "A file (.csv, .csv.gz, .parquet, .xlsx#SHEET), a folder/, or - (default)",
            name = "output",
            letter = "o")
        @Spec.Default("\"-\"")
        String path,
    @Spec.Default("WriteSpec.DEFAULTS") WriteSpec writing,
    @Spec.Option(help = "Replace existing outputs once the job has succeeded") boolean overwrite,
    @Spec.Option(help = "Write the lines above the input's header back") boolean keepPreamble,
    @Spec.Option(help = "Leave them out even where the output replaces the input")
        boolean dropPreamble,
    @Spec.Option(value = "FILE", help = "Set bad rows aside in this file, instead of failing")
        @Nullable String badRows,
    @Spec.Option(value = "NAME", help = "The sheet of an .xlsx output") @Nullable String sheet,
    @Spec.Option(
            value = "FILE",
            help = "Also write a page (.html) that says what became of the rows")
        @Nullable String report) {
  public static final OutputSpec STANDARD_OUTPUT = builder("-").build();

  public OutputSpec {
    Checks.given(path, writing);
    Checks.notEmpty("--output", path);
    Checks.notEmpty("--bad-rows", badRows);
    if (report != null && !report.matches("(?is).*\\.html?")) {
      throw new UsageException("--report writes a web page; give it a name that ends in .html");
    }
    if (keepPreamble && dropPreamble) {
      throw new UsageException(
          "--keep-preamble and --drop-preamble contradict each other; give one");
    }
    if (sheet != null) {
      SheetName.require(sheet, "--sheet");
    }
  }

  public static Builder builder(String path) {
    return new Builder().path(path);
  }

  /** It has a method for each option. */
  public static final class Builder extends OutputSpecBuilder {
    private Builder() {}
  }
}
