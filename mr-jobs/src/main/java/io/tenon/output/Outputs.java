package io.tenon.output;

import static java.util.Objects.requireNonNull;

import io.tenon.format.OutputDialect;
import io.tenon.format.UsageException;
import io.tenon.storage.Faults;
import io.tenon.storage.Locations;
import io.tenon.storage.Workspace;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** The driver's side of a command's outputs: it checks them first, and publishes them last. */
public final class Outputs {
  /** {@code partRows} is empty unless the output is a partitioning. */
  public record Published(OutputRole role, String name, long rows, List<Long> partRows) {}

  public static final List<String> BAD_ROW_COLUMNS = List.of("file", "line", "reason", "record");

  private final OutputSpec spec;
  private final Configuration conf;
  private final Workspace workspace;
  private final Map<OutputRole, Destination> destinations = new EnumMap<>(OutputRole.class);
  private final Map<OutputRole, Content> contents = new EnumMap<>(OutputRole.class);

  /** Refuses outputs that exist or collide, before any work is done. */
  public Outputs(
      OutputSpec spec, OutputStream standardOutput, Workspace workspace, Configuration conf)
      throws IOException {
    this.spec = spec;
    this.conf = conf;
    this.workspace = workspace;
    if (Collections.frequency(spec.names().values(), "-") > 1) {
      throw new UsageException("only one output can go to standard output; give -o FILE");
    }
    for (Map.Entry<OutputRole, String> named : spec.names().entrySet()) {
      int parts = named.getKey() == OutputRole.OUTPUT ? spec.parts() : 0;
      Destination destination = destination(named.getValue(), parts, standardOutput);
      for (Destination other : destinations.values()) {
        refuseOverlap(destination, other);
      }
      destinations.put(named.getKey(), destination);
    }
    boolean workbook =
        destinations.values().stream()
            .anyMatch(d -> d instanceof FileDestination && d.isConverted());
    if (spec.sheet() != null && !workbook) {
      throw new UsageException("--sheet needs an output whose name ends in .xlsx");
    }
  }

  private Destination destination(String name, int parts, OutputStream standardOutput)
      throws IOException {
    Path path = name.equals("-") ? null : Locations.parse(name, conf);
    if (path == null || Locations.isDevice(Locations.fileSystem(path, conf), path)) {
      if (parts > 0) {
        throw new UsageException("partition writes files; give -o a name such as parts/out.csv");
      }
      return path == null || name.equals("/dev/stdout")
          ? new StreamDestination(
              "standard output",
              () -> CloseShieldOutputStream.wrap(standardOutput),
              spec.tableWidth())
          : new StreamDestination(
              name, () -> new FileOutputStream(Locations.onDisk(path).toFile()), 0);
    }
    if (path.isRoot()) {
      throw new UsageException(name + " cannot be an output");
    }
    FileStatus status = Locations.statusOrNull(Locations.fileSystem(path, conf), path);
    return name.endsWith("/") || (status != null && status.isDirectory())
        ? FolderDestination.of(name, path, parts, spec.overwrite(), conf)
        : FileDestination.of(name, path, parts, spec, conf);
  }

  private static void refuseOverlap(Destination one, Destination other) {
    for (Path mine : one.claims()) {
      for (Path theirs : other.claims()) {
        if (contains(mine, theirs) || contains(theirs, mine)) {
          throw new UsageException(
              one.name() + " and " + other.name() + " overlap; give each output its own name");
        }
      }
    }
  }

  private static boolean contains(Path folder, Path path) {
    return (path + "/").startsWith(folder + "/");
  }

  private @Nullable Destination claimant(Path path) throws IOException {
    Path real = Locations.real(Locations.fileSystem(path, conf), path);
    for (Destination destination : destinations.values()) {
      if (destination.claims().stream().anyMatch(claim -> contains(claim, real))) {
        return destination;
      }
    }
    return null;
  }

  /** Whether the main output takes this file's place. */
  public boolean replaces(Path input) throws IOException {
    Destination destination = spec.overwrite() ? claimant(input) : null;
    return destination != null && destination.equals(destinations.get(OutputRole.OUTPUT));
  }

  /**
   * Refuses to remove an input. Only the main output may take an input's place, and only that of a
   * file named on its own: one found in a folder is more likely the result of an earlier run.
   */
  public void protect(Path input, String inputName, boolean listed) throws IOException {
    Destination destination = spec.overwrite() ? claimant(input) : null;
    if (destination == null) {
      return;
    }
    if (listed
        || destination instanceof FolderDestination
        || !destination.equals(destinations.get(OutputRole.OUTPUT))) {
      throw new UsageException(
          "%s would replace the input %s, which --overwrite does not allow; write somewhere else"
              .formatted(destination.name(), inputName));
    }
  }

  /**
   * Makes the hidden folders, so that an unwritable one shows before the job runs. Returns the one
   * beside the main output, or null if that is not written by a rename.
   */
  public @Nullable Path prepare() throws IOException {
    Path main = null;
    for (Map.Entry<OutputRole, Destination> entry : destinations.entrySet()) {
      Destination destination = entry.getValue();
      if (!destination.claims().isEmpty()) {
        try {
          Path folder = workspace.folderNear(destination.claims().get(0));
          main = entry.getKey() == OutputRole.OUTPUT && !destination.isConverted() ? folder : main;
        } catch (IOException e) {
          throw new IOException(
              "cannot write " + destination.name() + ": " + Faults.describe(e), e);
        }
      }
    }
    return main;
  }

  public SegmentOutputFormat.Styles style(OutputDialect dialect, Heading heading) {
    Map<OutputRole, SegmentStyle> styles = new HashMap<>();
    for (Map.Entry<OutputRole, Destination> entry : destinations.entrySet()) {
      Destination destination = entry.getValue();
      boolean badRows = entry.getKey() == OutputRole.BAD_ROWS;
      WriteOptions options = badRows ? WriteOptions.DEFAULTS : spec.options();
      OutputDialect own = badRows ? OutputDialect.CSV : dialect;
      List<String> header = badRows ? BAD_ROW_COLUMNS : heading.headers().get(entry.getKey());
      String above = entry.getKey() == OutputRole.OUTPUT ? heading.preamble() : "";
      SegmentStyle style =
          new SegmentStyle(
              own,
              destination.isConverted()
                  ? ""
                  : SegmentStyle.preamble(
                      above, header, badRows ? Map.of() : heading.spellings(), own, options),
              destination.isConverted() ? "UTF-8" : options.encoding(),
              destination.compression(),
              destination.numbersPerFile());
      styles.put(entry.getKey(), style);
      contents.put(
          entry.getKey(), new Content(List.of(), style, options.header() ? header : null, conf));
    }
    return new SegmentOutputFormat.Styles(styles);
  }

  public List<Published> publish(List<WrittenSegment> written) throws IOException {
    Publication publication = new Publication(workspace, spec.overwrite(), conf);
    List<OutputRole> order = new ArrayList<>(destinations.keySet());
    // What has gone to a stream cannot be taken back, so streams wait until the files are ready.
    order.sort(Comparator.comparing(role -> destinations.get(role) instanceof StreamDestination));
    Map<OutputRole, Published> published = new EnumMap<>(OutputRole.class);
    for (OutputRole role : order) {
      List<WrittenSegment> segments = new ArrayList<>(written);
      segments.removeIf(segment -> segment.segment().role() != role);
      segments.sort(Comparator.comparingInt(segment -> segment.segment().number()));
      Content content = requireNonNull(contents.get(role)).with(segments);
      Destination destination = requireNonNull(destinations.get(role));
      destination.stage(content, publication);
      boolean partitioned = role == OutputRole.OUTPUT && spec.parts() > 0;
      List<Long> partRows =
          partitioned
              ? Destination.byPart(content, spec.parts()).stream().map(Content::rows).toList()
              : List.of();
      published.put(role, new Published(role, destination.name(), content.rows(), partRows));
    }
    publication.publish();
    return List.copyOf(published.values());
  }
}
