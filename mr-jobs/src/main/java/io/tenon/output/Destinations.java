package io.tenon.output;

import static java.util.Objects.requireNonNull;

import io.tenon.output.delimited.OutputId;
import io.tenon.output.table.Table;
import io.tenon.spec.OutputSpec;
import io.tenon.spec.SheetName;
import io.tenon.spec.UsageException;
import io.tenon.storage.Aliases;
import io.tenon.storage.ErrorMessages;
import io.tenon.storage.Locations;
import io.tenon.storage.Workspace;
import io.tenon.storage.commit.Locks;
import io.tenon.storage.commit.Staging;
import java.io.IOException;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * Where a command's outputs go. It refuses places that are taken, that overlap, or that hold an
 * input.
 */
public final class Destinations {
  private final OutputTarget result;
  private final Streams streams;
  private final OutputSpec spec;
  private final Configuration conf;
  private final Workspace workspace;
  private final Consumer<String> notices;
  private final Map<OutputId, Destination> byOutput = new LinkedHashMap<>();
  private final Claims claims = new Claims();
  private final Workbooks workbooks;

  /** Makes its checks before any work is done. The main output comes first. */
  public Destinations(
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
        claims.requireUnclaimed(file, requireNonNull(byOutput.get(target.id())));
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
    byOutput.put(target.id(), destination);
  }

  /** Checks the main output again, now that its parts are known. */
  public void settleParts(Parts parts) throws IOException {
    if (!parts.equals(result.parts())) {
      claims.remove(requireNonNull(byOutput.get(result.id())));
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
      Destination withheld = requireNonNull(byOutput.remove(id));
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
      int width = streams.tableWidthOn(name, conf);
      boolean standard = Streams.isStandardOutput(name, conf);
      return new StreamDestination(
          standard ? "standard output" : name, stream, width > 0 ? Table.within(width) : null);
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
    for (Destination destination : byOutput.values()) {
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
        && byOutput.get(OutputId.MAIN) instanceof FileDestination file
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
          && !(named && destination.equals(byOutput.get(OutputId.MAIN)) && replaces(input))) {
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
    for (Map.Entry<OutputId, Destination> entry : byOutput.entrySet()) {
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

  /** In the order in which they were asked for. */
  Map<OutputId, Destination> all() {
    return byOutput;
  }

  Workbooks workbooks() {
    return workbooks;
  }

  /**
   * The last look before publishing. Returns what is to be said about the files beside the parts.
   */
  List<String> confirm(boolean headers, Staging staging) throws IOException {
    for (Destination destination : byOutput.values()) {
      destination.requireFree(spec.overwrite(), conf);
    }
    return byOutput.get(OutputId.MAIN) instanceof FileDestination file
        ? new EarlierParts(file, claims, conf).settle(headers, staging)
        : List.of();
  }
}
