package io.tenon.job;

import io.tenon.format.OutputDialect;
import io.tenon.input.Input;
import io.tenon.output.Destinations;
import io.tenon.output.sink.OutputId;
import io.tenon.output.sink.OutputText;
import io.tenon.spec.WriteSpec;
import io.tenon.value.TypedColumn;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Chooses the dialect of each output. The result has that of the first input, and rows that are set
 * aside have their own input's, unless an option or the output's name says otherwise.
 *
 * @param planned the outputs that were asked for
 */
record OutputTexts(
    List<Input> inputs,
    List<PlannedOutput> planned,
    Destinations destinations,
    WriteSpec writing,
    OutputTypes stored,
    long bufferBytes) {
  private OutputDialect usualFor(Input input) {
    return OutputDialect.of(writing, input.source().delimiter(), input.source().isUnquoted());
  }

  OutputDialect main() {
    Input model =
        inputs.stream()
            .filter(input -> input.source().delimiter() != null)
            .findFirst()
            .orElse(inputs.get(0));
    OutputDialect usual =
        planned.get(0).isSummary() ? OutputDialect.of(writing, null, false) : usualFor(model);
    return destinations.formatOf(OutputId.MAIN).dialect(usual, writing);
  }

  /** {@code preamble} is the main output's. */
  OutputText of(PlannedOutput output, String preamble) {
    PlannedOutput.Source source = output.source();
    if (output.id().equals(OutputId.BAD_ROWS)) {
      OutputDialect written =
          destinations.formatOf(output.id()).dialect(OutputDialect.CSV, WriteSpec.DEFAULTS);
      return textOf(output, OutputDialect.CSV, written, Map.of(), "");
    }
    if (source == null) {
      Map<String, String> names = output.isSummary() ? Map.of() : rawNames(inputs, main());
      return textOf(output, main(), main(), names, preamble);
    }
    OutputDialect made = source.whole() ? madeWhole(source) : main();
    OutputDialect written =
        destinations.formatOf(output.id()).converts() ? made : ownDialect(output, source);
    return textOf(
        output, made, written, rawNames(List.of(inputs.get(source.input())), written), "");
  }

  private OutputText textOf(
      PlannedOutput output,
      OutputDialect made,
      OutputDialect written,
      Map<String, String> rawNames,
      String preamble) {
    List<TypedColumn> columns =
        destinations.formatOf(output.id()).storesValues() ? stored.of(output) : List.of();
    boolean isOneStoredColumn =
        output.origins().size() == 1
            && output.origins().get(0).stream()
                .anyMatch(
                    own -> inputs.get(own.input()).source().storedTypeOf(own.column()) != null);
    return new OutputText(
        made,
        written,
        output.header(),
        rawNames,
        preamble,
        columns,
        bufferBytes,
        isOneStoredColumn);
  }

  private OutputDialect ownDialect(PlannedOutput output, PlannedOutput.Source source) {
    return destinations
        .formatOf(output.id())
        .dialect(usualFor(inputs.get(source.input())), writing);
  }

  /** Tasks make an input's whole rows once, for the first output that keeps them as text. */
  private OutputDialect madeWhole(PlannedOutput.Source source) {
    for (PlannedOutput output : planned) {
      PlannedOutput.Source own = output.source();
      if (own != null
          && own.input() == source.input()
          && !destinations.formatOf(output.id()).converts()) {
        return ownDialect(output, source);
      }
    }
    return main();
  }

  /** The first input that has a name says how it is written. */
  private static Map<String, String> rawNames(List<Input> inputs, OutputDialect dialect) {
    Map<String, String> names = new HashMap<>();
    inputs.forEach(input -> input.source().rawNames(dialect).forEach(names::putIfAbsent));
    return names;
  }
}
