package io.tenon.output;

import static java.util.Objects.requireNonNull;

import io.tenon.format.OutputDialect;
import io.tenon.output.delimited.Content;
import io.tenon.output.delimited.DashRows;
import io.tenon.output.delimited.OutputId;
import io.tenon.output.delimited.SegmentStyle;
import io.tenon.output.delimited.WrittenSegment;
import io.tenon.output.workbook.ColumnHint;
import io.tenon.output.workbook.SummarySheet;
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
import java.util.function.Supplier;
import org.apache.hadoop.conf.Configuration;

/**
 * Tells the tasks how to write each of a command's outputs, and publishes what they have written.
 */
public final class Outputs {
  /**
   * @param rows fewer than are {@code due} if a pipe was closed early
   * @param partRows empty unless the output is a partitioning
   */
  public record Published(
      OutputId id, String name, long rows, long due, List<String> partNames, List<Long> partRows) {}

  public static final List<String> BAD_ROW_COLUMNS = List.of("file", "line", "reason", "record");

  private final Destinations destinations;
  private final OutputSpec spec;
  private final Configuration conf;
  private final Workspace workspace;
  private final Consumer<String> notices;

  private final Map<OutputId, Content> contents = new LinkedHashMap<>();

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
    return requireNonNull(destinations.all().get(id)).isConverted();
  }

  public Map<OutputId, SegmentStyle> chooseStyles(Map<OutputId, OutputText> texts) {
    Map<OutputId, SegmentStyle> styles = new HashMap<>();
    for (Map.Entry<OutputId, Destination> entry : destinations.all().entrySet()) {
      Destination destination = entry.getValue();
      OutputText text = requireNonNull(texts.get(entry.getKey()));
      WriteSpec options =
          entry.getKey().equals(OutputId.BAD_ROWS) ? WriteSpec.DEFAULTS : spec.writing();
      boolean converted = destination.isConverted();
      SegmentStyle style =
          new SegmentStyle(
              text.made(),
              text.written(),
              converted
                  ? ""
                  : SegmentStyle.preamble(
                      text.preamble(), text.header(), text.spellings(), text.written(), options),
              converted ? "UTF-8" : options.encoding(),
              destination.format().compression(),
              destination.numbersPerFile(),
              destination.anchor() != null && !converted,
              destination.format().workbook());
      styles.put(entry.getKey(), style);
      contents.put(
          entry.getKey(),
          new Content(List.of(), style, options.header() ? text.header() : null, conf));
    }
    return styles;
  }

  /**
   * {@code inputCheck} comes before anything goes to a stream, and just before the first rename.
   * {@code published} hears of the commit.
   */
  public void publish(
      List<WrittenSegment> written,
      Map<OutputId, List<ColumnHint>> hints,
      Supplier<SummarySheet> summary,
      Publication.Confirmation inputCheck,
      Consumer<List<Published>> published)
      throws IOException {
    Publication publication = new Publication(workspace, conf, notices);
    Staging staging = publication.staging();
    List<OutputId> order = new ArrayList<>(destinations.all().keySet());
    // What has gone to a stream cannot be taken back, so streams wait until the files are ready.
    order.sort(Comparator.comparing(id -> destinations.all().get(id) instanceof StreamDestination));
    Map<OutputId, Published> results = new LinkedHashMap<>();
    for (OutputId id : order) {
      Content content = contentOf(id, written);
      Destination destination = requireNonNull(destinations.all().get(id));
      if (destination instanceof StreamDestination) {
        inputCheck.confirm();
      }
      long taken = content.rows();
      if (destination instanceof FileDestination file && file.sheet() != null) {
        destinations
            .workbooks()
            .stage(id, file, output -> contentOf(output, written), hints, summary, staging);
      } else {
        content = destination.isConverted() ? content : DashRows.guard(content);
        taken = destination.stage(content, staging);
      }

      List<String> names = destination.partNames();
      List<Long> partRows =
          names.isEmpty()
              ? List.of()
              : Destination.byPart(content, names.size()).stream().map(Content::rows).toList();
      results.put(
          id, new Published(id, destination.name(), taken, content.rows(), names, partRows));
    }
    List<String> remarks = new ArrayList<>();
    publication.publish(
        () -> {
          Content main = requireNonNull(contents.get(OutputId.MAIN));
          remarks.addAll(destinations.confirm(main.columns() != null, staging));
          inputCheck.confirm();
        },
        () -> published.accept(destinations.all().keySet().stream().map(results::get).toList()));
    remarks.forEach(notices);
  }

  private Content contentOf(OutputId id, List<WrittenSegment> written) {
    List<WrittenSegment> segments = new ArrayList<>(written);
    segments.removeIf(segment -> !segment.segment().output().equals(id));
    segments.sort(Comparator.comparingInt(segment -> segment.segment().number()));
    return requireNonNull(contents.get(id)).with(WrittenSegment.byFile(segments));
  }
}
