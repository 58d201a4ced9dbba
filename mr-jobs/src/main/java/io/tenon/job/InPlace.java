package io.tenon.job;

import io.tenon.format.OutputDialect;
import io.tenon.input.Input;
import io.tenon.input.InputFile;
import io.tenon.output.Destinations;
import io.tenon.spec.OutputSpec;
import io.tenon.spec.UsageException;
import io.tenon.storage.codec.Compression;
import io.tenon.storage.listing.StoredFile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** What follows where the main output takes the place of one of its inputs' files. */
record InPlace(Destinations destinations, OutputSpec spec) {
  /** Null if it is none of this input's. */
  private @Nullable InputFile replacedFileOf(Input input) throws IOException {
    for (InputFile file : input.files()) {
      StoredFile stored = file.text().stored();
      if (stored.origin() == StoredFile.Origin.NAMED && destinations.replaces(stored.path())) {
        return file;
      }
    }
    return null;
  }

  void requireNothingLost(Input input, boolean isDiff) throws IOException {
    InputFile replaced = replacedFileOf(input);
    if (replaced != null && (replaced.text().isSheet() || isDiff)) {
      throw new UsageException(
          "the output would replace the input %s, %s; write somewhere else"
              .formatted(
                  replaced.text().stored().name(),
                  replaced.text().isSheet()
                      ? "and lose its formulas, formats and other sheets"
                      : "of which a diff keeps only some rows"));
    }
  }

  /**
   * The lines above the header of the file that the output replaces or, on request, of the first.
   */
  String preamble(List<Input> inputs, OutputDialect dialect, Configuration conf)
      throws IOException {
    for (Input input : inputs) {
      InputFile file = replacedFileOf(input);
      if (file != null && !spec.dropPreamble()) {
        return file.preamble(input.options(), dialect, conf);
      }
    }
    Input first = inputs.get(0);
    return spec.keepPreamble() && !first.files().isEmpty()
        ? first.files().get(0).preamble(first.options(), dialect, conf)
        : "";
  }

  /** How the file's form has changed. */
  List<String> remarks(Input input) throws IOException {
    List<String> remarks = new ArrayList<>();
    InputFile replaced = replacedFileOf(input);
    if (replaced != null && !replaced.text().encoding().equals(spec.writing().encoding())) {
      remarks.add(
          "%s was %s, and is now %s"
              .formatted(replaced.name(), replaced.text().encoding(), spec.writing().encoding()));
    }
    if (replaced != null
        && !replaced.text().compression().isNone()
        && Compression.byExtension(replaced.name()).isNone()) {
      remarks.add(replaced.name() + " was compressed, and is now plain text, as its name says");
    }
    return remarks;
  }
}
