package io.tenon.output;

import static java.util.Objects.requireNonNull;

import io.tenon.output.sink.OutputId;
import io.tenon.output.sink.SinkFormat;
import io.tenon.spec.OutputSpec;
import io.tenon.spec.UsageException;
import io.tenon.storage.Aliases;
import io.tenon.storage.ErrorMessages;
import io.tenon.storage.Locations;
import io.tenon.storage.Workspace;
import io.tenon.storage.commit.Locks;
import io.tenon.storage.commit.Staging;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.commons.io.function.IOSupplier;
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
  final OutputSpec spec;
  final Configuration conf;
  final Workspace workspace;
  final Consumer<String> notices;
  private final Map<OutputId, Destination> byOutput = new LinkedHashMap<>();
  private final Claims claims = new Claims();

  private final Map<OutputId, String> givenNames = new HashMap<>();

  /** Makes its checks before any work is done. The main output comes first. */
  public Destinations(
      List<OutputTarget> targets,
      OutputSpec spec,
      Streams streams,
      Workspace workspace,
      Configuration conf,
      Consumer<String> notices)
      throws IOException {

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
        claims.requireUnclaimed(file, get(target.id()));
      }
    }
    checkFormats();
    SinkFormats.requireUsed(spec, byOutput.values().stream().map(Destination::format).toList());
  }

  private void add(OutputTarget target) throws IOException {
    Destination destination =
        target.id().equals(OutputId.REPORT)
            ? page(target.path())
            : destination(target.path(), target.parts());
    destination.requireFree(spec.overwrite(), conf);
    byOutput.put(target.id(), destination);
    givenNames.put(target.id(), target.path());
    if (together(target.id()).size() == 1) {
      claims.add(destination);
    }
  }

  /** The outputs that make one file with this one, itself included. */
  List<OutputId> together(OutputId id) {
    Path file = sharedFileOf(id);
    return file == null
        ? List.of(id)
        : ids().stream().filter(other -> file.equals(sharedFileOf(other))).toList();
  }

  private @Nullable Path sharedFileOf(OutputId id) {
    return formatOf(id).holdsSeveralTables() ? get(id).anchor() : null;
  }

  private void checkFormats() throws IOException {
    for (OutputId output : ids()) {
      List<SinkFormat.Placement> ofOneFile = new ArrayList<>();
      for (OutputId id : together(output)) {
        if (byOutput.get(id) instanceof FileDestination file) {
          ofOneFile.add(file.placement(givenNameOf(id)));
        }
      }
      formatOf(output).check(ofOneFile, conf);
    }
  }

  String givenNameOf(OutputId id) {
    return requireNonNull(givenNames.get(id));
  }

  /** Checks the main output again, now that its parts are known. */
  public void chooseParts(Parts parts) throws IOException {
    if (!parts.equals(result.parts())) {
      claims.remove(get(result.id()));
      add(new OutputTarget(result.id(), result.path(), parts));
      checkFormats();
    }
  }

  /** Whether a format among them {@link SinkFormat#typesValues}. */
  public boolean typeValues() {
    return byOutput.values().stream().anyMatch(destination -> destination.format().typesValues());
  }

  /** Whether a format among them {@link SinkFormat#storesValues}. */
  public boolean storeValues() {
    return byOutput.values().stream().anyMatch(destination -> destination.format().storesValues());
  }

  /** Whether there is a report page, or a file of several tables, which gains a summary. */
  public boolean showAudit() {
    for (OutputId id : ids()) {
      if (id.equals(OutputId.REPORT) || together(id).size() > 1) {
        return true;
      }
    }
    return false;
  }

  /**
   * Leaves the main output out of the publication, and with it the others of its file, since an
   * earlier file must stay whole.
   */
  public void withholdResult() {
    for (OutputId id : together(result.id())) {
      Destination withheld = requireNonNull(byOutput.remove(id));
      if (!id.equals(result.id())) {
        notices.accept(
            withheld.name()
                + " is held back with the result; as a file of its own, it would be written");
      }
    }
  }

  private Destination destination(String name, @Nullable Parts parts) throws IOException {
    IOSupplier<OutputStream> stream = streams.named(name, conf);
    if (stream != null) {
      if (parts != null) {
        throw new UsageException("partition writes files; give -o a name such as parts/out.csv");
      }
      int width = streams.tableWidthOn(name, conf);
      boolean standard = Streams.isStandardOutput(name, conf);
      return new StreamDestination(
          standard ? "standard output" : name, stream, SinkFormats.ofStream(width));
    }
    Path path = pathOnceUnlocked(SinkFormats.fileOf(name));
    FileStatus status = Locations.statusOrNull(path, conf);
    return SinkFormats.fileOf(name).equals(name)
            && (name.endsWith("/") || (status != null && status.isDirectory()))
        ? FolderDestination.of(name, path, parts, conf)
        : FileDestination.of(
            name, path, parts, SinkFormats.of(path.getName(), false, name, spec, conf), conf);
  }

  /** The report page is always a file, so a folder or a pipe of its name is refused. */
  private Destination page(String name) throws IOException {
    return FileDestination.of(name, pathOnceUnlocked(name), null, SinkFormats.ofReport(), conf);
  }

  /** Returns once no other run is publishing there. */
  private Path pathOnceUnlocked(String name) throws IOException {
    Path path = Locations.parse(name, conf);
    if (path.isRoot()) {
      throw new UsageException(name + " cannot be an output");
    }
    new Locks(conf, notices).awaitPublication(path);
    return path;
  }

  /** An input's real path, and the other names that it has in the folders of the outputs. */
  private Set<Path> aliases(Path input) throws IOException {
    Path real = Locations.real(input, conf);
    Set<Path> aliases = new HashSet<>(Set.of(real));
    for (Destination destination : byOutput.values()) {
      Path anchor = destination.anchor();
      Path alias = anchor == null ? null : Aliases.within(anchor.getParent(), real, conf);
      if (alias != null) {
        aliases.add(alias);
      }
    }
    return aliases;
  }

  /** Whether the main output is one file that takes this one's place. */
  public boolean replaces(Path input) throws IOException {
    return spec.overwrite()
        && byOutput.get(OutputId.MAIN) instanceof FileDestination file
        && file.parts() == null
        && !Collections.disjoint(file.targets(), aliases(input));
  }

  /**
   * Refuses to remove an input. Only the main output may take an input's place, and only that of a
   * file named on its own: one found in a folder is more likely the result of an earlier run.
   */
  public void protect(Path input, String inputName, boolean named) throws IOException {
    if (!spec.overwrite()) {
      return;
    }
    for (Path real : aliases(input)) {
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
   * The hidden folder beside an output; null for a stream. Making it shows an unwritable output
   * before the job runs.
   */
  public @Nullable Path makeHiddenFolder(OutputId id) throws IOException {
    Path anchor = get(id).anchor();
    try {
      return anchor == null ? null : workspace.folderNear(anchor);
    } catch (IOException e) {
      throw new IOException("cannot write " + get(id).name() + ": " + ErrorMessages.describe(e), e);
    }
  }

  /** The outputs, in the order in which they were asked for. */
  public List<OutputId> ids() {
    return List.copyOf(byOutput.keySet());
  }

  Destination get(OutputId id) {
    return requireNonNull(byOutput.get(id));
  }

  public SinkFormat formatOf(OutputId id) {
    return get(id).format();
  }

  /**
   * The last look before publishing. Returns what is to be said about the files beside the parts.
   */
  List<String> confirm(boolean headers, Staging staging) throws IOException {
    for (Destination destination : byOutput.values()) {
      destination.requireFree(spec.overwrite(), conf);
    }
    return byOutput.get(OutputId.MAIN) instanceof FileDestination file
        ? new EarlierParts(file, claims, conf).removeLeftovers(headers, staging)
        : List.of();
  }
}
