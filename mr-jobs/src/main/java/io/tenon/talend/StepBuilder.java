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
import io.tenon.spec.UsageException;
import io.tenon.spec.WriteSpec;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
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

  /** These hold for this step alone, while a component's hold for each step that it is in. */
  private final List<Caveat> ownCaveats = new ArrayList<>();

  private StepBuilder(Write main, @Nullable Write rejects) {
    operation = main.operation();
    this.main = main;
    this.rejects = rejects;
  }

  /** A join and its rejects make one step, if one job can write both. */
  static List<Step> stepsOf(List<Write> writes) {
    List<Write> open = new ArrayList<>(writes);
    Set<Component> badRowsTaken = new HashSet<>();
    List<Step> steps = new ArrayList<>();
    while (!open.isEmpty()) {
      Write first = open.remove(0);
      Write partner =
          open.stream()
              .filter(other -> first.takes(other) || other.takes(first))
              .findFirst()
              .orElse(null);
      open.remove(partner);
      Component component = first.operation().component();
      if (open.stream().anyMatch(first::sharesNamedFileWith)) {
        component.remark(
            "a later step reads its input files again, so do not give one of them as an output");
      }
      StepBuilder step =
          partner != null && partner.takes(first)
              ? new StepBuilder(partner, first)
              : new StepBuilder(first, partner);
      try {
        steps.add(step.build(badRowsTaken));
      } catch (UsageException e) {
        component.refuse(String.valueOf(e.getMessage()));
      }
    }
    return steps;
  }

  /**
   * {@code taken} has the reject links of inputs that an earlier step serves, and gains this
   * step's.
   */
  private Step build(Set<Component> taken) {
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
      addInput(operation.inputs().get(0), "");
    } else {
      addInput(operation.inputs().get(0), "left-");
      addInput(operation.inputs().get(1), "right-");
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
    Map<String, String> dataFiles = new HashMap<>();
    for (InputFile file : operation.files()) {
      if (file instanceof InputFile.Literals literals) {
        dataFiles.put(literals.name(), literals.text());
      } else if (file instanceof InputFile.StandIn standIn) {
        ownCaveats.addAll(standIn.instructions());
      }
    }
    List<Template> inputs = operation.files().stream().map(InputFile::path).toList();
    return new Step(
        operation.component().name, job.build(), inputs, templates, caveats(), dataFiles);
  }

  private List<Caveat> caveats() {
    Stream<Caveat> ofComponents =
        Stream.concat(Stream.of(main), Stream.ofNullable(rejects))
            .flatMap(write -> write.components().stream())
            .flatMap(component -> component.caveats.stream());
    return Stream.concat(ownCaveats.stream(), ofComponents)
        .distinct()
        .sorted(Comparator.comparing(Caveat::concern))
        .toList();
  }

  private void addInput(Source input, String optionPrefix) {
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
          .remark(
              "one of the step's outputs must not be replaced, so none is, unless the job has"
                  + " overwrite=true");
    }
    return wishes.equals(Set.of(true));
  }

  /** Sets and returns the file for bad rows, of which a job has one for both inputs. */
  private @Nullable Sink addBadRows(OutputSpec.Builder output, Set<Component> taken) {
    List<Source> rejecting =
        operation.inputs().stream().filter(input -> input.badRows() != null).toList();
    if (rejecting.isEmpty()) {
      return null;
    }
    Source served =
        rejecting.stream()
            .filter(input -> !taken.contains(input.component()))
            .findFirst()
            .orElse(null);
    if (served == null) {
      output.badRows("/dev/null");
      warn(
          rejecting.get(0),
          "an earlier step writes its bad rows, so the step of %s drops those of all its inputs"
              .formatted(operation.component().name));
      return null;
    }
    Sink sink = requireNonNull(served.badRows());
    String writer = sink.component().name;
    taken.add(served.component());
    output.badRows(
        place(Option.BAD_ROWS, requireNonNullElse(sink.path(), Template.of("/dev/stderr"))));
    warn(
        served,
        "the bad rows of all the step's inputs go to "
            + writer
            + ", as UTF-8 CSV with the columns file, line, reason and record");
    for (Source other : rejecting) {
      if (!taken.contains(other.component())) {
        warn(
            other,
            "its bad rows go to %s too, and %s is not written by that step"
                .formatted(writer, requireNonNull(other.badRows()).component().name));
      } else if (other.component() != served.component()) {
        warn(other, "an earlier step writes its bad rows, and they go to " + writer + " too");
      }
    }
    return sink;
  }

  private void warn(Source input, String difference) {
    ownCaveats.add(new Caveat(Caveat.Concern.ROWS, input.component().name + ": " + difference));
  }

  private void warnOfUnwritable(Sink sink) {
    Component writer = sink.component();
    WriteSpec writing = sink.writing();
    for (Source input : operation.inputs()) {
      ReadSpec reading = input.reading();
      if ("".equals(writing.quote())
          && !("".equals(reading.quote())
              && Separator.of(requireNonNull(writing.delimiter())).equals(reading.delimiter()))) {
        writer.remark(
            "Talend writes a value that holds a separator as it is; in Tenon it makes a bad row");
      }
      if (!writing.encoding().startsWith("UTF")
          && !List.of(writing.encoding(), "US-ASCII")
              .contains(requireNonNullElse(reading.encoding(), "UTF-8"))) {
        writer.remark(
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
