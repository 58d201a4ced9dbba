package io.tenon.output;

import static java.util.Objects.requireNonNull;

import io.tenon.accounts.OutputAccount;
import io.tenon.accounts.RunReport;
import io.tenon.output.sink.ColumnHint;
import io.tenon.output.sink.Content;
import io.tenon.output.sink.OutputId;
import io.tenon.output.sink.OutputText;
import io.tenon.output.sink.SegmentStyle;
import io.tenon.output.sink.SinkFormat;
import io.tenon.output.sink.TableSink;
import io.tenon.output.sink.WrittenSegment;
import io.tenon.spec.WriteSpec;
import io.tenon.storage.commit.Publication;
import io.tenon.storage.commit.Staging;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.commons.io.function.IORunnable;
import org.apache.hadoop.fs.Path;

/**
 * Tells the tasks how to write each of a command's outputs, and publishes what they have written.
 */
public final class Outputs {

  private final Destinations destinations;
  private final Map<OutputId, Content> contents = new HashMap<>();

  public Outputs(Destinations destinations) {
    this.destinations = destinations;
  }

  /** Decides how tasks write an output's segments into this folder. */
  public SegmentStyle chooseStyle(OutputId id, OutputText text, Path folder) {
    Destination destination = destinations.get(id);
    SinkFormat format = destination.format();
    WriteSpec options =
        id.equals(OutputId.BAD_ROWS) ? WriteSpec.DEFAULTS : destinations.spec.writing();
    boolean durable = destination.anchor() != null && !format.converts();
    TableSink sink = format.sinkFor(text, options);
    int numbers = destination.numbersPerFile();
    SegmentStyle style =
        new SegmentStyle(sink, folder.toUri(), numbers, durable, format.takesMarks());
    List<String> header = options.header() ? text.header() : null;
    String given = destinations.givenNameOf(id);
    contents.put(
        id,
        new Content(given, List.of(), style, text.written(), header, List.of(), destinations.conf));
    return style;
  }

  /**
   * {@code inputCheck} comes before anything goes to a stream, and just before the first rename.
   * {@code published} hears of the commit.
   */
  public void publish(
      List<WrittenSegment> written,
      Map<OutputId, List<ColumnHint>> hints,
      RunReport report,
      IORunnable inputCheck,
      Consumer<RunReport> published)
      throws IOException {
    Publication publication =
        new Publication(destinations.workspace, destinations.conf, destinations.notices);
    contents.replaceAll(
        (id, empty) -> empty.with(segmentsOf(id, written), hints.getOrDefault(id, List.of())));
    List<OutputId> order = new ArrayList<>(destinations.ids());
    boolean hasPage = order.remove(OutputId.REPORT);
    Map<OutputId, OutputAccount> accounts = new LinkedHashMap<>();
    for (OutputId id : order) {
      accounts.put(id, accountOf(id, contentOf(id).rows()));
    }
    RunReport due = report.withOutputs(List.copyOf(accounts.values()));
    // What has gone to a stream cannot be taken back, so streams wait until the files are ready.
    order.sort(Comparator.comparing(id -> destinations.get(id) instanceof StreamDestination));

    for (OutputId id : order) {
      if (destinations.get(id) instanceof StreamDestination) {
        inputCheck.run();
      }
      accounts.put(id, accountOf(id, stage(id, due, publication.staging())));
    }
    RunReport whole = report.withOutputs(List.copyOf(accounts.values()));
    if (hasPage) {
      // It comes last, since it says how many rows a stream has taken.
      stage(OutputId.REPORT, whole, publication.staging());
    }
    boolean headers = contentOf(OutputId.MAIN).columns() != null;
    List<String> remarks = new ArrayList<>();
    publication.publish(
        () -> {
          remarks.addAll(destinations.confirm(headers, publication.staging()));
          inputCheck.run();
        },
        () -> published.accept(whole));
    remarks.forEach(destinations.notices);
  }

  /** The first output of a file stages it for all. Returns how many rows were taken. */
  private long stage(OutputId id, RunReport report, Staging staging) throws IOException {
    Destination destination = destinations.get(id);
    List<OutputId> together = destinations.together(id);
    if (!together.get(0).equals(id)) {
      return contentOf(id).rows();
    }
    List<Content> all = together.stream().map(this::contentOf).toList();
    return destination.stage(new SinkFormat.Tables(destination.name(), all, report), staging);
  }

  private OutputAccount accountOf(OutputId id, long taken) {
    Destination destination = destinations.get(id);
    Content content = contentOf(id);
    List<String> names = destination.partNames();
    List<Long> partRows =
        names.isEmpty()
            ? List.of()
            : Destination.byPart(content, names.size()).stream().map(Content::rows).toList();
    return new OutputAccount(
        id.name(), id.rowNoun(), destination.name(), taken, content.rows(), names, partRows);
  }

  private Content contentOf(OutputId id) {
    return requireNonNull(contents.get(id));
  }

  private static List<WrittenSegment> segmentsOf(OutputId id, List<WrittenSegment> written) {
    List<WrittenSegment> segments = new ArrayList<>(written);
    segments.removeIf(segment -> !segment.segment().output().equals(id));
    segments.sort(Comparator.comparingInt(segment -> segment.segment().number()));
    return WrittenSegment.byFile(segments);
  }
}
