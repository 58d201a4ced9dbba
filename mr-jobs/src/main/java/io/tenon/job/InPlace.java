package io.tenon.job;

import io.tenon.format.OutputDialect;
import io.tenon.input.Input;
import io.tenon.input.SourceFile;
import io.tenon.output.Destinations;
import io.tenon.spec.OutputSpec;
import io.tenon.spec.UsageException;
import io.tenon.storage.listing.StoredFile;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** The checks, preamble and remarks for a main output that overwrites an input file. */
record InPlace(Destinations destinations, OutputSpec spec) {
  /** The file of this input that the main output replaces; null if there is none. */
  private @Nullable SourceFile replacedFileOf(Input input) throws IOException {
    for (SourceFile file : input.files()) {
      StoredFile stored = file.stored();
      if (stored.origin() == StoredFile.Origin.NAMED && destinations.replaces(stored.path())) {
        return file;
      }
    }
    return null;
  }

  void requireNothingLost(Input input, @Nullable String lossByCommand) throws IOException {
    SourceFile replaced = replacedFileOf(input);
    String loss = replaced == null ? null : replaced.lossIfReplaced();
    if (replaced != null && (loss != null || lossByCommand != null)) {
      throw new UsageException(
          "the output would replace the input %s, %s; write somewhere else"
              .formatted(
                  replaced.stored().name(), loss != null ? "and lose " + loss : lossByCommand));
    }
  }

  /**
   * The lines above the header of the file that the output replaces or, on request, of the first.
   */
  String preamble(List<Input> inputs, OutputDialect dialect, Configuration conf)
      throws IOException {
    for (Input input : inputs) {
      SourceFile file = replacedFileOf(input);
      if (file != null && !spec.dropPreamble()) {
        return file.preamble(dialect, conf);
      }
    }
    Input first = inputs.get(0);
    return spec.keepPreamble() && !first.files().isEmpty()
        ? first.files().get(0).preamble(dialect, conf)
        : "";
  }

  /** Says how the replaced file's form changes, such as its encoding. */
  List<String> remarks(Input input) throws IOException {
    SourceFile replaced = replacedFileOf(input);
    return replaced == null ? List.of() : replaced.changesIfReplaced(spec.writing().encoding());
  }
}
