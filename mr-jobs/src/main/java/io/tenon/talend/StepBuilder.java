package io.tenon.talend;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.tenon.emit.Template;
import io.tenon.options.Option;
import io.tenon.spec.Column;
import io.tenon.spec.JobSpec;
import io.tenon.spec.JoinSpec;
import io.tenon.spec.OutputSpec;
import io.tenon.spec.ReadSpec;
import io.tenon.spec.Schema;
import io.tenon.spec.Separator;
import io.tenon.spec.WriteSpec;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes the spec of one write, with that of its rejects if it has them. */
final class StepBuilder {
  private final Operation operation;
  private final Write main;
  private final @Nullable Write rejects;
  private final Map<String, Template> templates = new HashMap<>();

  StepBuilder(Write main, @Nullable Write rejects) {
    operation = main.operation();
    this.main = main;
    this.rejects = rejects;
  }

  /**
   * {@code taken} has the reject links of inputs that an earlier step serves, and gains this
   * step's.
   */
  Step build(Set<Component> taken) {

    List<Sink> sinks =
        rejects == null ? List.of(main.sink()) : List.of(main.sink(), rejects.sink());
    Sink text = sinks.stream().filter(sink -> sink.sheet() == null).findFirst().orElse(main.sink());
    OutputSpec.Builder output =
        OutputSpec.builder(place(Option.OUTPUT, main.sink())).writing(text.writing());
    text.parameters().forEach((option, value) -> templates.put(option.longName(), value));
    for (Sink sink : sinks) {
      if (sink.sheet() != null && !hasTwoSheets()) {
        output.sheet(place(Option.SHEET, sink.sheet()));
      }
    }
    if (operation.inputs().size() == 1) {
      addInput(operation.inputs().get(0), "input", "");
    } else {
      addInput(operation.inputs().get(0), "left", "left-");
      addInput(operation.inputs().get(1), "right", "right-");
    }
    output.dropPreamble(operation.inputs().stream().anyMatch(Source::hasTop));
    List<Sink> files = new ArrayList<>(sinks);
    Stream.ofNullable(addBadRows(output, taken)).forEach(files::add);
    output.overwrite(mayOverwrite(files));
    warnOfUnwritable(text);
    JobSpec.Builder<?> job = operation.builder().get().output(output.build());
    if (!isWholeInput(main.fields())) {
      job.select(Field.select(main.fields()));
    }
    if (rejects != null && job instanceof JoinSpec.Builder join) {
      join.rejects(place(Option.REJECTS, rejects.sink()))
          .rejectsSelect(Field.select(rejects.fields()));
    }
    Set<String> caveats = new LinkedHashSet<>();
    operation.inputs().forEach(input -> caveats.addAll(input.component().caveats));
    caveats.addAll(operation.component().caveats);
    sinks.forEach(sink -> caveats.addAll(sink.component().caveats));
    return new Step(operation.component().name, job.build(), templates, List.copyOf(caveats));
  }

  private void addInput(Source input, String key, String optionPrefix) {
    templates.put(key, input.path());
    input
        .parameters()
        .forEach((option, value) -> templates.put(optionPrefix + option.longName(), value));
  }

  /** A job replaces all its files or none. */
  private boolean mayOverwrite(List<Sink> sinks) {
    Set<Boolean> wishes =
        sinks.stream()
            .filter(sink -> sink.path() != null)
            .map(Sink::overwrite)
            .collect(Collectors.toSet());
    if (wishes.size() > 1) {
      operation
          .component()
          .warn(
              "one of the step's outputs must not be replaced, so none is, unless the job has"
                  + " overwrite=true");
    }
    return wishes.equals(Set.of(true));
  }

  /** A job has one such file for both inputs, which this returns. */
  private @Nullable Sink addBadRows(OutputSpec.Builder output, Set<Component> taken) {
    Sink used = null;
    for (Source input : operation.inputs()) {
      Component reader = input.component();
      Sink sink = input.badRows();
      if (sink == null) {
        continue;
      }
      if (used != null) {
        reader.warn(
            "its bad rows go to %s too, and %s is not written"
                .formatted(used.component().name, sink.component().name));
        continue;
      }
      used = sink;
      Template path =
          !taken.add(reader)
              ? Template.of("/dev/null")
              : requireNonNullElse(sink.path(), Template.of("/dev/stderr"));
      output.badRows(place(Option.BAD_ROWS, path));
      reader.warn(
          "the bad rows of all the step's inputs go to "
              + sink.component().name
              + ", as UTF-8 CSV with the columns file, line, reason and record");
    }
    return used;
  }

  private void warnOfUnwritable(Sink sink) {
    Component writer = sink.component();
    WriteSpec writing = sink.writing();
    for (Source input : operation.inputs()) {
      ReadSpec reading = input.reading();
      if ("".equals(writing.quote())
          && !("".equals(reading.quote())
              && Separator.of(requireNonNull(writing.delimiter())).equals(reading.delimiter()))) {
        writer.warn(
            "Talend writes a value that holds a separator as it is; in Tenon it makes a bad row");
      }
      if (!writing.encoding().startsWith("UTF")
          && !List.of(writing.encoding(), "US-ASCII")
              .contains(requireNonNullElse(reading.encoding(), "UTF-8"))) {
        writer.warn(
            "Talend writes ? for a character that " + writing.encoding() + " lacks; Tenon stops");
      }
    }
  }

  private boolean hasTwoSheets() {
    return rejects != null
        && main.sink().sheet() != null
        && rejects.sink().sheet() != null
        && !main.sink().sheet().equals(rejects.sink().sheet());
  }

  private String place(Option option, Sink sink) {
    Template path = requireNonNullElse(sink.path(), Template.of("-"));
    return place(
        option,
        hasTwoSheets() ? path.then(Template.of("#")).then(requireNonNull(sink.sheet())) : path);
  }

  private String place(Option option, Template value) {
    if (!value.parameters().isEmpty()) {
      templates.put(option.longName(), value);
    }
    return value.text();
  }

  private boolean isWholeInput(List<Field> fields) {
    Schema schema = operation.inputs().get(0).reading().schema();
    return schema != null
        && Field.select(fields)
            .equals(schema.columns().stream().map(Column::name).collect(Collectors.joining(",")));
  }
}
