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
            help =
                "Where to write the result: a file (.csv, .csv.gz, .parquet, .xlsx#SHEET) or a"
                    + " folder/. By default standard output",
            name = "output",
            letter = "o")
        @Spec.Default("\"-\"")
        String path,
    @Spec.Default("WriteSpec.DEFAULTS") WriteSpec writing,
    @Spec.Option(help = "Replace existing outputs once the job has succeeded") boolean overwrite,
    @Spec.Option(
            help =
                "Copy the lines above the input's header to the output. That is the default if the"
                    + " output replaces the input")
        boolean keepPreamble,
    @Spec.Option(
            help =
                "Leave out the lines above the input's header, even if the output replaces the"
                    + " input")
        boolean dropPreamble,
    @Spec.Option(
            value = "FILE",
            help =
                "Write rows that cannot be read to FILE and go on. By default the first one stops"
                    + " the job")
        @Nullable String badRows,
    @Spec.Option(value = "NAME", help = "The name of the sheet in an .xlsx output")
        @Nullable String sheet,
    @Spec.Option(
            value = "FILE",
            help = "Also write a web page (.html) that says what became of the rows")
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
