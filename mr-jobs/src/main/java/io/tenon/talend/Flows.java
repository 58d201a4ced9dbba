package io.tenon.talend;

import static java.util.Objects.requireNonNull;

import io.tenon.spec.KeySpec;
import io.tenon.spec.SortSpec;
import io.tenon.spec.TalendType;
import io.tenon.text.Messages;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Follows the rows from a job's inputs to its outputs. */
final class Flows {
  private static final Set<String> INPUTS = Set.of("tFileInputDelimited", "tPigLoad", "tFSJoin");
  private static final Set<String> OTHERS =
      Set.of(
          "tSortRow",
          "tJoin",
          "tPigJoin",
          "tPigFilterColumns",
          "tFileOutputDelimited",
          "tFileOutputExcel",
          "tLogRow",
          "tPigStoreResult");

  /** One of a component's outputs. */
  private record Outlet(Component component, boolean isReject) {}

  private final JobGraph job;
  private final String folder;
  private final Map<Outlet, Rows> known = new HashMap<>();
  private final Set<Outlet> begun = new HashSet<>();
  private final Map<Outlet, Rows> filed = new HashMap<>();
  private final List<Write> writes = new ArrayList<>();

  private Flows(JobGraph job, String folder) {
    this.job = job;
    this.folder = folder;
  }

  /**
   * Each write comes after those whose files it reads. What one step leaves for the next goes into
   * {@code folder}.
   */
  static List<Write> of(JobGraph job, String folder) {
    Flows flows = new Flows(job, folder);
    job.components().forEach(component -> flows.rowsOf(new Outlet(component, false)));
    return flows.writes;
  }

  private static boolean isKnown(Component component) {
    return INPUTS.contains(component.kind) || OTHERS.contains(component.kind);
  }

  private Rows rowsOf(Outlet outlet) {
    Rows rows = known.get(outlet);
    if (rows == null && !begun.add(outlet)) {
      outlet.component().refuse("its rows come back to it");
      return Sources.placeholder(outlet.component());
    }
    if (rows == null) {
      rows = translate(outlet.component(), outlet.isReject());
      known.put(outlet, rows);
    }
    return rows;
  }

  private Rows translate(Component component, boolean rejects) {
    if (!isKnown(component)) {
      refuseKind(component);
      return Sources.placeholder(component);
    }
    checkLinks(component);
    return switch (component.kind) {
      case "tFileInputDelimited" -> delimited(component);
      case "tPigLoad" -> {
        Sources.requirePigStorage(component, "LOAD");
        List<SchemaColumn> schema = component.schema("FLOW", "PIGCOMBINE");
        yield Sources.pig(component, "INPUT_FILENAME", "FIELD_SEPARATOR_CHAR", schema);
      }
      case "tSortRow" -> sort(component);
      case "tJoin" ->
          Joins.tJoin(component, fileInto(component, false), fileInto(component, true), rejects);
      case "tPigJoin" -> Joins.tPigJoin(component, fileInto(component, false));
      case "tPigFilterColumns" -> {
        Rows input = rowsInto(component, false);
        yield input.keeping(
            component.schema("FLOW", "PIGCOMBINE").stream()
                .map(column -> column.as(typeIn(input, column)))
                .toList(),
            component);
      }
      case "tFSJoin" -> fileScale(component);
      default -> output(component);
    };
  }

  /** In Pig, only a LOAD gives types. */
  private static TalendType typeIn(Rows input, SchemaColumn column) {
    return input.fields().stream()
        .filter(field -> field.name().equals(column.name()))
        .map(field -> field.column().type())
        .findFirst()
        .orElse(column.type());
  }

  private static void refuseKind(Component component) {
    component.refuse(
        switch (component.kind) {
          case "tFSPartitionFile" ->
              "tFSPartitionFile's settings are not documented; write a tenon partition from its "
                  + Messages.list(component.settingNames());
          case "tContextLoad" ->
              "tContextLoad cannot be imported; deactivate it and its input, and give the values"
                  + " with --param";
          default -> Messages.quote(component.kind) + " is no component that Tenon has";
        });
  }

  private void checkLinks(Component component) {
    int main = job.linksInto(component, false).size();
    int lookups = job.linksInto(component, true).size();
    int mainNeeded = INPUTS.contains(component.kind) ? 0 : 1;
    int lookupsNeeded = component.kind.equals("tJoin") ? 1 : 0;
    if (main != mainNeeded || lookups != lookupsNeeded) {
      component.refuse(
          "links",
          "it has %d main and %d lookup inputs, not %d and %d"
              .formatted(main, lookups, mainNeeded, lookupsNeeded));
    }
    for (JobGraph.Link link : job.linksFrom(component)) {
      boolean exists =
          link.isReject()
              ? List.of("tJoin", "tFileInputDelimited").contains(component.kind)
              : List.of("FLOW", "PIGCOMBINE").contains(link.connector());
      if (!exists || component.kind.equals("tFSJoin")) {
        component.refuse(
            link.connector() + " link to " + link.target().name, "it has no such output");
      }
    }
  }

  private JobGraph.@Nullable Link linkInto(Component component, boolean lookup) {
    return job.linksInto(component, lookup).stream().findFirst().orElse(null);
  }

  private Rows rowsInto(Component component, boolean lookup) {
    JobGraph.Link link = linkInto(component, lookup);
    if (link == null) {
      return Sources.placeholder(component);
    }
    if (link.isReject()
        && isKnown(link.source())
        && !(link.source().kind.equals("tJoin") && Joins.hasRejects(link.source()))) {
      link.source()
          .refuse(
              "REJECT link to " + component.name, "these rows can only go straight to an output");
      return Sources.placeholder(component);
    }
    return rowsOf(new Outlet(link.source(), link.isReject()));
  }

  /** A job reads only files, so the result of another is written first. */
  private Rows fileInto(Component component, boolean lookup) {
    Rows rows = rowsInto(component, lookup);
    JobGraph.Link link = linkInto(component, lookup);
    if (link == null || !(rows.producer() instanceof Operation operation)) {
      return rows;
    }
    return filed.computeIfAbsent(
        new Outlet(link.source(), link.isReject()),
        outlet -> {
          String name = link.source().name + (link.isReject() ? "_rejects" : "_rows");
          Sink file = Sinks.between(link.source(), name, folder, rows.fields());
          writes.add(new Write(operation, rows.fields(), file));
          return Sources.between(file, rows.fields());
        });
  }

  private Rows delimited(Component input) {
    Rows rows = DelimitedInput.read(input);
    Sink badRows = null;
    for (JobGraph.Link link : job.linksFrom(input)) {
      if (link.isReject() && !input.isOn("DIE_ON_ERROR")) {
        badRows = Sinks.of(link.target());
      }
    }
    return new Rows(rows.source().rejectingTo(badRows), rows.fields());
  }

  private Rows sort(Component sort) {
    Rows input = fileInto(sort, false);
    Source file = input.source();
    List<KeySpec> keys = Keys.ofCriteria(sort, input);
    return new Rows(
            new Operation(sort, false, List.of(file), () -> SortSpec.builder(file.spec()).by(keys)),
            input.fields())
        .keeping(sort.schema("FLOW"), sort);
  }

  private Rows fileScale(Component join) {
    Rows rows = writeFileScale(join, false);
    if (join.isOn("USE_REJECT")) {
      writeFileScale(join, true);
    }
    return rows;
  }

  private Rows writeFileScale(Component join, boolean rejects) {
    Rows rows = Joins.tFSJoin(join, rejects);
    Sink sink = Sinks.fileScale(join, rejects ? "REJECT" : "OUTPUT");
    writes.add(new Write((Operation) rows.producer(), rows.fields(), sink));
    return rows;
  }

  /** An output passes its rows on as well. */
  private Rows output(Component output) {
    Sink sink = requireNonNull(Sinks.of(output));
    JobGraph.Link link = linkInto(output, false);
    if (link != null
        && link.isReject()
        && isKnown(link.source())
        && !Joins.hasRejects(link.source())
        && job.linksFrom(output).isEmpty()) {
      if (link.source().kind.equals("tJoin") || link.source().isOn("DIE_ON_ERROR")) {
        link.source()
            .warn(
                "its reject link gets no rows with these settings, so Tenon leaves "
                    + output.name
                    + " unwritten, where Talend empties it");
      }
      return Sources.placeholder(output);
    }
    Rows rows = rowsInto(output, false);
    if (!output.kind.equals("tPigStoreResult")) {
      rows = rows.keeping(output.schema("FLOW"), output);
    }
    if (rows.producer() instanceof Operation operation) {
      Sinks.warnOfValues(output, rows.fields());
      writes.add(new Write(operation, rows.fields(), sink));
    } else if (sink.path() == null && !job.linksFrom(output).isEmpty()) {
      rows.source().component().warn("Tenon does not print its rows to " + output.name);
    } else if (rows.source().reading().schema() != null) {
      output.refuse(
          "its rows are neither sorted nor joined, and Tenon has no command that only copies");
    }
    return rows;
  }
}
