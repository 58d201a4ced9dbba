package io.tenon.storage.commit;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.tenon.storage.FolderEntry;
import io.tenon.storage.Locations;
import io.tenon.storage.Requests;
import io.tenon.storage.Workspace;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.apache.commons.io.function.IOConsumer;
import org.apache.hadoop.fs.Path;

/**
 * The record of one publication, in a private folder beside its first output. Each output's folder
 * has such a vault, where old outputs wait. The names of vaults do not start like those of a {@link
 * Workspace}, which users may delete. Paths are relative, so the whole may be moved.
 */
record Journal(Path home, Steps steps) {
  static final String VAULT_PREFIX = ".tenon.undo.";
  static final String BACKUP_PREFIX = "old-";
  private static final String WITHDRAWN_PREFIX = "withdrawn-";

  /**
   * This file lists the locks and workspaces to clear away. It is written before the first lock is
   * taken.
   */
  private static final String CLAIMS = "claims";

  /** Written before the first rename. Removing it commits the publication. */
  private static final String CHANGES = "changes";

  /** Written once every {@link Move} has cleared its place, and removed before any is undone. */
  private static final String CLEARED = "cleared";

  private static final byte SWAP = 'S';
  private static final byte MOVE = 'M';
  private static final byte REFILL = 'R';

  Path lease() {
    return new Path(home, "lease");
  }

  Path vaultBeside(Path path) {
    return new Path(path.getParent(), home.getName());
  }

  void recordClaims(Collection<Path> claims) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(bytes);
    for (Path claim : claims) {
      out.writeUTF(relative(home, claim));
    }
    steps.write(new Path(home, CLAIMS), bytes.toByteArray(), false);
  }

  void recordChanges(List<Change> changes, boolean durable) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(bytes);
    for (Change change : changes) {
      out.writeUTF(relative(home, change.target()));
      out.writeUTF(change.backup() == null ? "" : relative(home, requireNonNull(change.backup())));
      if (change instanceof Swap swap) {
        out.writeByte(SWAP);
        out.writeLong(swap.length());
        out.writeLong(swap.modifiedNanos());
      } else if (change instanceof Move move) {
        out.writeByte(MOVE);
        out.writeLong(move.length());
      } else {
        out.writeByte(REFILL);
      }
    }
    steps.write(new Path(home, CHANGES), bytes.toByteArray(), durable);
    if (durable) {
      steps.sync(new Path(home, CLAIMS));
      steps.sync(home);
    }
  }

  /** The recorded changes. There are none before they are recorded, or after the commit. */
  List<Change> changes() throws IOException {
    List<Change> changes = new ArrayList<>();
    for (DataInputStream in = open(CHANGES); in.available() > 0; ) {
      Path target = resolve(home, in.readUTF());
      String place = in.readUTF();
      Path backup = place.isEmpty() ? null : resolve(home, place);
      changes.add(
          switch (in.readByte()) {
            case SWAP -> new Swap(target, backup, in.readLong(), in.readLong());
            case MOVE -> new Move(target, backup, in.readLong());
            default -> new Refill(target);
          });
    }
    return changes;
  }

  private DataInputStream open(String name) throws IOException {
    return new DataInputStream(
        new ByteArrayInputStream(
            requireNonNullElse(steps.readOrNull(new Path(home, name)), new byte[0])));
  }

  /**
   * Makes the changes that it has recorded. The slow ones come first, and {@code _SUCCESS} last.
   */
  void apply(List<Change> changes, Map<Path, Path> stagedByTarget) throws IOException {
    List<Move> files = moves(changes, false);
    List<Move> markers = moves(changes, true);
    Requests.forEach(markers, move -> move.clear(steps));
    Requests.forEach(files, move -> move.clear(steps));
    if (!files.isEmpty() || !markers.isEmpty()) {
      steps.write(new Path(home, CLEARED), new byte[0], false);
    }
    Requests.forEach(files, move -> move.place(stagedByTarget.get(move.target()), steps));
    for (Swap swap : only(Swap.class, changes)) {
      swap.apply(stagedByTarget.get(swap.target()), steps);
    }
    prune(changes);
    Requests.forEach(markers, move -> move.place(stagedByTarget.get(move.target()), steps));
    syncFolders(changes);
  }

  private static List<Move> moves(List<Change> changes, boolean markers) {
    return only(Move.class, changes).stream().filter(move -> move.isMarker() == markers).toList();
  }

  private static <T> List<T> only(Class<T> kind, List<Change> changes) {
    return changes.stream().filter(kind::isInstance).map(kind::cast).toList();
  }

  private void prune(List<Change> changes) throws IOException {
    for (Refill folder : only(Refill.class, changes)) {
      folder.prune(steps);
    }
  }

  boolean isApplied(List<Change> changes) throws IOException {
    boolean applied = only(Move.class, changes).isEmpty() || steps.exists(new Path(home, CLEARED));
    for (Change change : changes) {
      applied = applied && change.isApplied(steps);
    }
    return applied;
  }

  /**
   * Puts back the old outputs. Returns those that stay in their vaults, since their places are
   * taken.
   */
  List<Path> undo() throws IOException {
    List<Change> changes = changes();
    Queue<Path> stranded = new ConcurrentLinkedQueue<>();
    IOConsumer<Move> undoMove =
        move -> {
          if (!move.undo(steps)) {
            stranded.add(requireNonNull(move.backup()));
          }
        };
    steps.delete(new Path(home, CLEARED));
    Requests.forEach(moves(changes, true), move -> move.withdraw(steps));
    for (int i = changes.size() - 1; i >= 0; i--) {
      if (changes.get(i) instanceof Swap swap
          && !swap.undo(new Path(vaultBeside(swap.target()), WITHDRAWN_PREFIX + i), steps)) {
        stranded.add(requireNonNull(swap.backup()));
      }
    }
    Requests.forEach(moves(changes, false), undoMove);
    prune(changes);
    Requests.forEach(moves(changes, true), undoMove);
    syncFolders(changes);
    return List.copyOf(stranded);
  }

  /** The renames must be on disk before the record of them goes. */
  private void syncFolders(List<Change> changes) throws IOException {
    Set<Path> folders = new LinkedHashSet<>();
    for (Swap swap : only(Swap.class, changes)) {
      if (swap.backup() != null) {
        folders.add(vaultBeside(swap.target()));
      }
      folders.add(swap.target().getParent());
    }
    for (Path folder : folders) {
      steps.sync(folder);
    }
  }

  /** From here on, the outputs stay as they are. */
  void close() throws IOException {
    steps.delete(new Path(home, CHANGES));
  }

  /**
   * Removes the vaults, except for those that hold {@code stranded} outputs, and then the locks.
   * Those go last, since they lead the next command to whatever a kill has left.
   */
  void clear(List<Path> stranded, boolean withWorkspaces) throws IOException {
    Set<Path> folders = new LinkedHashSet<>();
    List<Path> locks = new ArrayList<>();
    for (DataInputStream in = open(CLAIMS); in.available() > 0; ) {
      Path claim = resolve(home, in.readUTF());
      if (claim.getName().startsWith(Locks.PREFIX)) {
        folders.add(vaultBeside(claim));
        locks.add(claim);
      } else if (withWorkspaces && claim.getName().startsWith(Workspace.PREFIX)) {
        folders.add(claim);
      }
    }
    folders.remove(home);
    folders.add(home);
    stranded.forEach(backup -> folders.remove(backup.getParent()));
    for (Path folder : folders) {
      if (folder.equals(home)) {
        // Old outputs can take long to remove, and until then the lease must show who is at it.
        steps.delete(outputsAtHome());
      }
      steps.delete(folder);
    }
    for (Path lock : locks) {
      Path owner = Locks.journalOf(lock, steps);
      if (owner != null && owner.getName().equals(home.getName())) {
        steps.delete(lock);
      }
    }
  }

  /** The old and withdrawn outputs in its own folder. */
  List<Path> outputsAtHome() throws IOException {
    List<Path> outputs = new ArrayList<>();
    for (FolderEntry entry : FolderEntry.listIn(home, steps.conf)) {
      if (entry.name().startsWith(BACKUP_PREFIX) || entry.name().startsWith(WITHDRAWN_PREFIX)) {
        outputs.add(new Path(home, entry.name()));
      }
    }
    return outputs;
  }

  static String relative(Path base, Path path) {
    URI from = base.toUri();
    URI to = path.toUri();
    boolean sameSystem =
        Objects.equals(from.getScheme(), to.getScheme())
            && Objects.equals(from.getAuthority(), to.getAuthority());
    if (!sameSystem) {
      return to.toString();
    }
    Path common = base;
    StringBuilder up = new StringBuilder("./");
    for (;
        !common.isRoot() && !to.getPath().startsWith(common.toUri().getPath() + "/");
        common = common.getParent()) {
      up.append("../");
    }
    return up + to.getPath().substring(common.isRoot() ? 1 : common.toUri().getPath().length() + 1);
  }

  static Path resolve(Path base, String text) {
    return text.startsWith("./") ? Locations.child(base, text) : new Path(URI.create(text));
  }
}
