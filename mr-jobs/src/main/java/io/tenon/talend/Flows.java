package io.tenon.talend;

import io.tenon.text.Messages;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Follows the rows from a job's inputs to its outputs. */
final class Flows {
  private final JobGraph job;
  private final Obstacles obstacles;
  private final Staging staging;
  private final Map<Outlet, Rows> known = new HashMap<>();
  private final Set<Outlet> begun = new HashSet<>();
  private final Map<Component, Mapper> mappers = new HashMap<>();
  private final List<Write> results = new ArrayList<>();

  private Flows(JobGraph job, Obstacles obstacles, String folder) {
    this.job = job;
    this.obstacles = obstacles;
    staging = new Staging(folder, job);
  }

  /**
   * Each write comes after those whose files it reads. What one step leaves for the next goes into
   * {@code folder}.
   */
  static List<Write> of(JobGraph job, Obstacles obstacles, String folder) {
    Flows flows = new Flows(job, obstacles, folder);
    for (Component component : job.components()) {
      flows.mainRowsOf(component);
      // An obstacle in an output counts even if what follows it is refused too.
      job.linksFrom(component).stream()
          .filter(link -> !flows.isServedWithoutRows(link))
          .forEach(flows::rowsOn);
    }
    return flows.results.stream().flatMap(write -> write.withMakers().stream()).distinct().toList();
  }

  private Rows mainRowsOf(Component component) {
    return once(Outlet.mainOf(component), component, () -> translate(component));
  }

  private Rows once(Outlet outlet, Component component, Supplier<Rows> translation) {
    Rows rows = known.get(outlet);
    if (rows == null && !begun.add(outlet)) {
      component.refuse("its rows come back to it");
      return Sources.placeholder(component);
    }
    if (rows == null) {
      rows = translation.get().via(component);
      known.put(outlet, rows);
    }
    return rows;
  }

  private Rows rowsOn(Link link) {
    Component source = link.source();
    Rows main = mainRowsOf(source);
    if (source.kind == ComponentKind.OTHER || obstacles.isLeftOut(source)) {
      return StandIns.rowsOf(link);
    }
    return link.outlet().name().isEmpty()
        ? main
        : once(link.outlet(), source, () -> translateOtherOutput(link));
  }

  private Rows translate(Component component) {
    if (obstacles.isLeftOut(component)) {
      handOverInputs(component);
      return Sources.placeholder(component);
    }
    if (component.kind != ComponentKind.OTHER) {
      job.checkLinks(component);
    }
    return switch (component.kind) {
      case DELIMITED_INPUT -> withBadRows(component, DelimitedInput.read(component));
      case EXCEL_INPUT -> withBadRows(component, ExcelInput.read(component));
      case PIG_LOAD -> Sources.tPigLoad(component);
      case SORT ->
          Sorts.tSortRow(component, staging.inFiles(rowsInto(component, false), component));
      case JOIN -> tJoin(component, false);
      case MAP -> tMap(component);
      case PIG_JOIN -> Joins.tPigJoin(component, fileInto(component, false));
      case FILE_SCALE_JOIN -> tFSJoin(component);
      case FILTER_ROW -> rowFilter(component).passing(staging);
      case FILTER_COLUMNS -> rowsInto(component, false).byName(component.schema("FLOW"), component);
      case REPLICATE -> rowsInto(component, false).byPosition(component.schema("FLOW"), component);
      case PIG_FILTER_COLUMNS -> Joins.tPigFilterColumns(component, rowsInto(component, false));
      case UNITE -> Union.of(component, allInto(component), staging);
      case DELIMITED_OUTPUT, EXCEL_OUTPUT, LOG, PIG_STORE -> output(component);
      case OTHER -> {
        component.refuseKind();
        yield Sources.placeholder(component);
      }
    };
  }

  private Rows translateOtherOutput(Link link) {
    Component source = link.source();
    Mapper mapper = mappers.get(source);
    Rows rows = null;
    if (mapper != null && obstacles.isLeftOut(link.outlet())) {
      String what =
          "the joined rows for %s, before any output's filter or expressions and with columns named TABLE_COLUMN,"
              .formatted(Messages.quote(link.outlet().name()));
      handOver(mapper.inputOf(link.outlet()), source, link.outlet().identifier() + "_input", what);
      if (mapper.isOutputReject(link.outlet())) {
        source.explainFile(
            Messages.quote(link.outlet().name())
                + " takes only those of the joined rows that the other outputs reject");
      }
    } else if (mapper != null) {
      rows = mapper.output(link.outlet());
    } else if (link.isReject() && source.kind == ComponentKind.FILTER_ROW) {
      rows = rowFilter(source).rejected(staging);
    } else if (link.isReject() && source.kind == ComponentKind.JOIN && Joins.hasRejects(source)) {
      rows = tJoin(source, true);
    } else if (link.isReject()) {
      source.refuse(
          link.outlet(),
          "REJECT link to " + link.target().name,
          "these rows can only go straight to an output");
    }
    return rows == null ? StandIns.rowsOf(link) : rows;
  }

  private void handOverInputs(Component taker) {
    List<Link> links = job.linksInto(taker);
    for (Link link : links) {
      String which = links.size() == 1 ? "" : "_" + link.label().replaceAll("\\W", "_");
      handOver(
          rowsOn(link),
          taker,
          taker.name + which + "_input",
          "its rows from " + link.source().name);
    }
  }

  private void handOver(Rows rows, Component taker, String name, String what) {
    Stream.ofNullable(StandIns.handOver(rows, taker, name, what, staging)).forEach(results::add);
  }

  private Rows take(Link link) {
    Rows rows = rowsOn(link);
    // In the first pass, another obstacle already explains why there are no columns.
    if (rows.fields().isEmpty() && !obstacles.isFirstPass()) {
      link.target().refuse("the columns of its rows from " + link.source().name + " are unknown");
    }
    return rows;
  }

  private Rows rowsInto(Component component, boolean lookup) {
    List<Link> links = job.linksInto(component, lookup);
    return links.isEmpty() ? Sources.placeholder(component) : take(links.get(0));
  }

  private Rows fileInto(Component component, boolean lookup) {
    return staging.inOneFile(rowsInto(component, lookup), component);
  }

  private Map<Link, Rows> allInto(Component component) {
    Map<Link, Rows> inputs = new LinkedHashMap<>();
    job.linksInto(component).forEach(link -> inputs.put(link, take(link)));
    return inputs;
  }

  private Rows tJoin(Component join, boolean rejects) {
    return Joins.tJoin(join, fileInto(join, false), fileInto(join, true), rejects);
  }

  /** A tMap has no main output, only named ones. */
  private Rows tMap(Component map) {
    Set<String> outputs =
        job.linksFrom(map).stream().map(link -> link.outlet().name()).collect(Collectors.toSet());
    Mapper mapper = Mapper.of(map, allInto(map), outputs, staging);
    if (mapper != null) {
      mappers.put(map, mapper);
    }
    return Sources.placeholder(map);
  }

  private RowFilter rowFilter(Component filter) {
    String label = job.linksInto(filter).stream().map(Link::label).findFirst().orElse("");
    return new RowFilter(filter, rowsInto(filter, false), label);
  }

  private Rows tFSJoin(Component join) {
    Rows rows = Joins.tFSJoin(join, false);
    results.add(new Write(rows, Sinks.fileScale(join, "OUTPUT")));
    if (join.isOn("USE_REJECT")) {
      results.add(new Write(Joins.tFSJoin(join, true), Sinks.fileScale(join, "REJECT")));
    }
    return rows;
  }

  /** Whether it takes an input's bad rows, or the rejects of a join that has none, to an output. */
  private boolean isServedWithoutRows(Link link) {
    Component source = link.source();
    return link.isReject()
        && (source.kind.rejectsBadRows()
            || (source.kind == ComponentKind.JOIN && !Joins.hasRejects(source)))
        && link.target().kind.isOutput()
        && job.linksFrom(link.target()).isEmpty()
        && !obstacles.isLeftOut(source)
        && !obstacles.isLeftOut(link.target());
  }

  private Rows withBadRows(Component input, Rows rows) {
    Sink badRows = null;
    for (Link link : job.linksFrom(input)) {
      if (isServedWithoutRows(link) && !input.isStrictInput()) {
        badRows = Sinks.of(link.target());
      }
    }
    return rows.from(rows.source().rejectingTo(badRows));
  }

  /** An output passes its rows on as well. */
  private Rows output(Component output) {
    Sink sink = Sinks.of(output);
    for (Link link : job.linksInto(output)) {
      if (isServedWithoutRows(link)) {
        if (link.source().kind == ComponentKind.JOIN || link.source().isStrictInput()) {
          link.source()
              .warn(
                  "its reject link gets no rows with these settings, so Tenon leaves "
                      + output.name
                      + " unwritten, where Talend empties it");
        }
        return Sources.placeholder(output);
      }
    }
    Rows rows = rowsInto(output, false);
    if (output.kind != ComponentKind.PIG_STORE) {
      rows = rows.keeping(output.schema("FLOW"), output);
    }
    Write write = new Write(rows, sink);
    boolean passesRowsOn = !job.linksFrom(output).isEmpty();
    if (write.needsStandIn() && !write.isSortedOrJoined()) {
      // It would only copy the user's own file. An output at the end is listed as unused.
      if (passesRowsOn && !obstacles.isFirstPass()) {
        output.omit("output", "its rows are neither sorted nor joined, so they only pass through");
      }
    } else if (sink.path() == null && passesRowsOn && isPlainInput(rows)) {
      output.warn("it only shows an input on its way, so Tenon does not print those rows");
    } else {
      Sinks.warnOfValues(output, rows.fields());
      results.add(write);
    }
    return rows;
  }

  private static boolean isPlainInput(Rows rows) {
    return rows.route().stream()
            .allMatch(passed -> passed.kind.takesNoRows() || passed.kind.isOutput())
        && rows.producer() instanceof Source;
  }
}
