package io.tenon.output;

import static java.util.Objects.requireNonNull;

import io.tenon.accounts.OutputAccount;
import io.tenon.accounts.RunReport;
import io.tenon.format.OutputDialect;
import io.tenon.output.sink.ColumnHint;
import io.tenon.output.sink.Content;
import io.tenon.output.sink.OutputId;
import io.tenon.output.sink.OutputText;
import io.tenon.output.sink.SegmentStyle;
import io.tenon.output.sink.SinkFormat;
import io.tenon.output.sink.TableSink;
import io.tenon.output.sink.WrittenSegment;
import io.tenon.spec.OutputSpec;
import io.tenon.spec.WriteSpec;
import io.tenon.storage.Workspace;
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
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * Tells the tasks how to write each of a command's outputs, and publishes what they have written.
 */
public final class Outputs {

  private final Destinations destinations;
  private final OutputSpec spec;
  private final Configuration conf;
  private final Workspace workspace;
  private final Consumer<String> notices;

  private final Map<OutputId, SegmentStyle> styles = new HashMap<>();
  private Map<OutputId, OutputText> texts = Map.of();

  public Outputs(
      Destinations destinations,
      OutputSpec spec,
      Workspace workspace,
      Configuration conf,
      Consumer<String> notices) {
    this.destinations = destinations;
    this.spec = spec;
    this.conf = conf;
    this.workspace = workspace;
    this.notices = notices;
  }

  /** What the output's name makes of {@code usual}, which the options and an input give. */
  public OutputDialect dialectOf(OutputId id, OutputDialect usual, WriteSpec options) {
    return requireNonNull(destinations.all().get(id)).format().dialect(usual, options);
  }

  /** Whether it becomes something other than delimited text. */
  public boolean isConverted(OutputId id) {
    return requireNonNull(destinations.all().get(id)).format().converts();
  }

  public Map<OutputId, SegmentStyle> chooseStyles(Map<OutputId, OutputText> chosen) {
    texts = chosen;
    for (Map.Entry<OutputId, Destination> entry : destinations.all().entrySet()) {
      Destination destination = entry.getValue();
      SinkFormat format = destination.format();
      TableSink sink =
          format.sinkFor(requireNonNull(texts.get(entry.getKey())), optionsOf(entry.getKey()));
      styles.put(
          entry.getKey(),
          new SegmentStyle(
              sink,
              destination.numbersPerFile(),
              destination.anchor() != null && !format.converts(),
              format.takesMarks()));
    }
    return Map.copyOf(styles);
  }

  private WriteSpec optionsOf(OutputId id) {
    return id.equals(OutputId.BAD_ROWS) ? WriteSpec.DEFAULTS : spec.writing();
  }

  /** Null if it has no header. */
  private @Nullable List<String> headerOf(OutputId id) {
    return optionsOf(id).header() ? requireNonNull(texts.get(id)).header() : null;
  }

  /**
   * {@code inputCheck} comes before anything goes to a stream, and just before the first rename.
   * {@code published} hears of the commit.
   */
  public void publish(
      List<WrittenSegment> written,
      Map<OutputId, List<ColumnHint>> hints,
      RunReport report,
      Publication.Confirmation inputCheck,
      Consumer<RunReport> published)
      throws IOException {
    Publication publication = new Publication(workspace, conf, notices);
    Staging staging = publication.staging();
    List<OutputId> order = new ArrayList<>(destinations.all().keySet());
    // What has gone to a stream cannot be taken back, so streams wait until the files are ready.
    order.sort(Comparator.comparing(id -> destinations.all().get(id) instanceof StreamDestination));
    Map<OutputId, OutputAccount> results = new LinkedHashMap<>();
    for (OutputId id : order) {
      List<OutputId> together = destinations.together(id);
      Content content = contentOf(id, written, hints);
      Destination destination = requireNonNull(destinations.all().get(id));
      if (destination instanceof StreamDestination) {
        inputCheck.confirm();
      }
      long taken = content.rows();
      if (together.get(0).equals(id)) {
        List<Content> all = together.stream().map(each -> contentOf(each, written, hints)).toList();
        taken = destination.stage(new SinkFormat.Tables(destination.name(), all, report), staging);
      }

      List<String> names = destination.partNames();
      List<Long> partRows =
          names.isEmpty()
              ? List.of()
              : Destination.byPart(content, names.size()).stream().map(Content::rows).toList();
      results.put(
          id,
          new OutputAccount(
              id.name(), id.rowNoun(), destination.name(), taken, content.rows(), names, partRows));
    }
    List<String> remarks = new ArrayList<>();
    publication.publish(
        () -> {
          remarks.addAll(destinations.confirm(headerOf(OutputId.MAIN) != null, staging));
          inputCheck.confirm();
        },
        () ->
            published.accept(
                report.withOutputs(
                    destinations.all().keySet().stream().map(results::get).toList())));
    remarks.forEach(notices);
  }

  private Content contentOf(
      OutputId id, List<WrittenSegment> written, Map<OutputId, List<ColumnHint>> hints) {
    List<WrittenSegment> segments = new ArrayList<>(written);
    segments.removeIf(segment -> !segment.segment().output().equals(id));
    segments.sort(Comparator.comparingInt(segment -> segment.segment().number()));
    return new Content(
        destinations.givenNameOf(id),
        WrittenSegment.byFile(segments),
        requireNonNull(styles.get(id)),
        requireNonNull(texts.get(id)).written(),
        headerOf(id),
        hints.getOrDefault(id, List.of()),
        conf);
  }
}
