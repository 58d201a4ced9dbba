package io.tenon.output;

import static java.util.Objects.requireNonNull;

import io.tenon.format.OutputDialect;
import io.tenon.output.delimited.Content;
import io.tenon.output.delimited.OutputId;
import io.tenon.output.delimited.SegmentStyle;
import io.tenon.output.delimited.WrittenSegment;
import io.tenon.output.table.Table;
import io.tenon.output.workbook.ColumnHint;
import io.tenon.output.workbook.SummarySheet;
import io.tenon.spec.OutputSpec;
import io.tenon.spec.SheetName;
import io.tenon.spec.UsageException;
import io.tenon.spec.WriteSpec;
import io.tenon.storage.Aliases;
import io.tenon.storage.ErrorMessages;
import io.tenon.storage.Locations;
import io.tenon.storage.Workspace;
import io.tenon.storage.commit.Locks;
import io.tenon.storage.commit.Publication;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** The driver's side of a command's outputs: it checks them first, and publishes them last. */
public final class Outputs {
  /**
   * @param rows fewer than are {@code due} if a pipe was closed early
   * @param partRows empty unless the output is a partitioning
   */
  public record Published(
      OutputId id, String name, long rows, long due, List<String> partNames, List<Long> partRows) {}

  public static final List<String> BAD_ROW_COLUMNS = List.of("file", "line", "reason", "record");

  private final OutputTarget result;
  private final Streams streams;
  private final OutputSpec spec;
  private final Configuration conf;
  private final Workspace workspace;
  private final Consumer<String> notices;
  private final Map<OutputId, Destination> destinations = new LinkedHashMap<>();
  private final Claims claims = new Claims();
  private final Workbooks workbooks;
  private final Map<OutputId, Content> contents = new LinkedHashMap<>();

  /** Refuses outputs that exist or collide, before any work is done. */
  public Outputs(
      List<OutputTarget> targets,
      OutputSpec spec,
      Streams streams,
      Workspace workspace,
      Configuration conf,
      Consumer<String> notices)
      throws IOException {
    workbooks = new Workbooks(conf);
    result = targets.get(0);
    this.streams = streams;
    this.spec = spec;
    this.conf = conf;
    this.workspace = workspace;
    this.notices = notices;
    int onStandardOutput = 0;
    for (OutputTarget target : targets) {
      onStandardOutput += Streams.isStandardOutput(target.path(), conf) ? 1 : 0;
      if (onStandardOutput > 1) {
        throw new UsageException("only one output can go to standard output; give -o FILE");
      }
      add(target);
    }
    for (OutputTarget target : targets) {
      Path file = Streams.fileBehind(target.path(), conf);
      if (file != null) {
        claims.requireUnclaimed(file, requireNonNull(destinations.get(target.id())));
      }
    }
    workbooks.requireNoSheetLost(spec.sheet() != null);
    if (spec.sheet() != null && workbooks.isEmpty()) {
      throw new UsageException("--sheet needs an output whose name ends in .xlsx");
    }
  }

  private void add(OutputTarget target) throws IOException {
    Destination destination = destination(target.path(), target.parts());
    destination.requireFree(spec.overwrite(), conf);
    boolean sharesFile =
        destination instanceof FileDestination file
            && file.sheet() != null
            && workbooks.add(target.id(), file, SheetName.of(target.path()) != null);
    if (!sharesFile) {
      claims.add(destination);
    }
    destinations.put(target.id(), destination);
  }

  /** Checks the main output again, now that its parts are known. */
  public void settleParts(Parts parts) throws IOException {
    if (!parts.equals(result.parts())) {
      claims.remove(requireNonNull(destinations.get(result.id())));
      add(new OutputTarget(result.id(), result.path(), parts));
      workbooks.requireNoSheetLost(spec.sheet() != null);
    }
  }

  public boolean hasWorkbook() {
    return !workbooks.isEmpty();
  }

  /**
   * Leaves the main output out of the publication, and with it the other sheets of its workbook,
   * since an earlier one must stay.
   */
  public void withholdResult() {
    for (OutputId id : workbooks.together(result.id())) {
      Destination withheld = requireNonNull(destinations.remove(id));
      if (!id.equals(result.id())) {
        notices.accept(
            withheld.name()
                + " is held back with the result; as a file of its own, it would be written");
      }
    }
  }

  private Destination destination(String name, @Nullable Parts parts) throws IOException {
    Streams.Opener stream = streams.named(name, conf);
    if (stream != null) {
      if (parts != null) {
        throw new UsageException("partition writes files; give -o a name such as parts/out.csv");
      }
      boolean standard = Streams.isStandardOutput(name, conf);
      return new StreamDestination(
          standard ? "standard output" : name,
          stream,
          standard && streams.tableWidth() > 0 ? Table.within(streams.tableWidth()) : null);
    }
    Path path = Locations.parse(SheetName.fileOf(name), conf);
    if (path.isRoot()) {
      throw new UsageException(name + " cannot be an output");
    }
    new Locks(conf, notices).settle(path);
    FileStatus status = Locations.statusOrNull(Locations.fileSystem(path, conf), path);
    return SheetName.of(name) == null
            && (name.endsWith("/") || (status != null && status.isDirectory()))
        ? FolderDestination.of(name, path, parts, conf)
        : FileDestination.of(name, path, parts, spec, conf);
  }

  /** Its real path, also as the outputs near it would spell that. */
  private Set<Path> spellings(Path input) throws IOException {
    Path real = Locations.real(Locations.fileSystem(input, conf), input);
    Set<Path> spellings = new HashSet<>(Set.of(real));
    for (Destination destination : destinations.values()) {
      Path anchor = destination.anchor();
      Path alias = anchor == null ? null : Aliases.within(anchor.getParent(), real, conf);
      if (alias != null) {
        spellings.add(alias);
      }
    }
    return spellings;
  }

  /** Whether the main output is one file that takes this one's place. */
  public boolean replaces(Path input) throws IOException {
    return spec.overwrite()
        && destinations.get(OutputId.MAIN) instanceof FileDestination file
        && file.parts() == null
        && !Collections.disjoint(file.targets(), spellings(input));
  }

  /**
   * Refuses to remove an input. Only the main output may take an input's place, and only that of a
   * file named on its own: one found in a folder is more likely the result of an earlier run.
   */
  public void protect(Path input, String inputName, boolean named) throws IOException {
    if (!spec.overwrite()) {
      return;
    }
    for (Path real : spellings(input)) {
      claims.addInput(real, inputName);
      Destination destination = claims.claimant(real);
      if (destination != null
          && !(named && destination.equals(destinations.get(OutputId.MAIN)) && replaces(input))) {
        throw new UsageException(
            "%s would replace the input %s, which --overwrite does not allow; write somewhere else"
                .formatted(destination.name(), inputName));
      }
    }
  }

  /**
   * Makes the hidden folder of each output but the streams, so that an unwritable one shows before
   * the job runs.
   */
  public Map<OutputId, Path> makeHiddenFolders() throws IOException {
    Map<OutputId, Path> folders = new HashMap<>();
    for (Map.Entry<OutputId, Destination> entry : destinations.entrySet()) {
      Destination destination = entry.getValue();
      Path anchor = destination.anchor();
      try {
        if (anchor != null) {
          folders.put(entry.getKey(), workspace.folderNear(anchor));
        }
      } catch (IOException e) {
        throw new IOException(
            "cannot write " + destination.name() + ": " + ErrorMessages.describe(e), e);
      }
    }
    return folders;
  }

  /**
   * The main output's, in which tasks make all rows. {@code usual} is what the options and the
   * input give.
   */
  public OutputDialect mainDialect(OutputDialect usual) {
    return requireNonNull(destinations.get(OutputId.MAIN)).format().dialect(usual, spec.writing());
  }

  public Map<OutputId, SegmentStyle> chooseStyles(OutputDialect usual, Heading heading) {

    Map<OutputId, SegmentStyle> styles = new HashMap<>();
    for (Map.Entry<OutputId, Destination> entry : destinations.entrySet()) {
      Destination destination = entry.getValue();
      boolean badRows = entry.getKey().equals(OutputId.BAD_ROWS);
      WriteSpec options = badRows ? WriteSpec.DEFAULTS : spec.writing();
      boolean converted = destination.isConverted();
      OutputDialect made = badRows ? OutputDialect.CSV : mainDialect(usual);
      OutputDialect own =
          converted ? made : destination.format().dialect(badRows ? made : usual, options);
      List<String> header = heading.headers().get(entry.getKey());
      String above = entry.getKey().equals(OutputId.MAIN) ? heading.preamble() : "";
      Map<String, String> spellings = badRows || !own.equals(made) ? Map.of() : heading.spellings();
      SegmentStyle style =
          new SegmentStyle(
              made,
              own,
              converted ? "" : SegmentStyle.preamble(above, header, spellings, own, options),
              converted ? "UTF-8" : options.encoding(),
              destination.format().compression(),
              destination.numbersPerFile(),
              spec.overwrite(),
              destination.format().workbook());
      styles.put(entry.getKey(), style);
      contents.put(
          entry.getKey(), new Content(List.of(), style, options.header() ? header : null, conf));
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
    List<OutputId> order = new ArrayList<>(destinations.keySet());
    // What has gone to a stream cannot be taken back, so streams wait until the files are ready.
    order.sort(Comparator.comparing(id -> destinations.get(id) instanceof StreamDestination));
    Map<OutputId, Published> results = new LinkedHashMap<>();
    for (OutputId id : order) {
      Content content = contentOf(id, written);
      Destination destination = requireNonNull(destinations.get(id));
      if (destination instanceof StreamDestination) {
        inputCheck.confirm();
      }
      long taken = content.rows();
      if (destination instanceof FileDestination file && file.sheet() != null) {
        workbooks.stage(
            id, file, output -> contentOf(output, written), hints, summary, publication);
      } else {
        taken = destination.stage(content, publication);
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
          for (Destination destination : destinations.values()) {
            destination.requireFree(spec.overwrite(), conf);
          }
          if (destinations.get(OutputId.MAIN) instanceof FileDestination file) {
            boolean headers = requireNonNull(contents.get(OutputId.MAIN)).columns() != null;
            remarks.addAll(new EarlierParts(file, claims, conf).settle(headers, publication));
          }
          inputCheck.confirm();
        },
        () -> published.accept(destinations.keySet().stream().map(results::get).toList()));
    remarks.forEach(notices);
  }

  private Content contentOf(OutputId id, List<WrittenSegment> written) {
    List<WrittenSegment> segments = new ArrayList<>(written);
    segments.removeIf(segment -> !segment.segment().output().equals(id));
    segments.sort(Comparator.comparingInt(segment -> segment.segment().number()));
    return requireNonNull(contents.get(id)).with(WrittenSegment.byFile(segments));
  }
}
