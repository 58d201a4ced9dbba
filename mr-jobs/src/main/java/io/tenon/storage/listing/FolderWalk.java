package io.tenon.storage.listing;

import io.tenon.spec.BadInputException;
import io.tenon.storage.FolderEntry;
import io.tenon.storage.Locations;
import io.tenon.storage.Stamp;
import io.tenon.storage.codec.Compression;
import io.tenon.storage.commit.Locks;
import io.tenon.text.Messages;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** Collects the files below one folder or glob: each once, and none passed over. */
final class FolderWalk {
  /**
   * A file or folder that has been reached.
   *
   * @param root what messages call the named input
   * @param names the way from there
   * @param linked whether that way has a symbolic link
   */
  record Found(FileStatus status, String root, List<String> names, boolean linked) {
    Found child(FolderEntry entry) {
      List<String> longer = new ArrayList<>(names);
      longer.add(entry.name());
      FileStatus target = entry.status();
      if (target == null) {
        throw BadInputException.about(name(root, longer), entry.problem());
      }
      return new Found(target, root, longer, linked || entry.link());
    }

    private static String name(String root, List<String> names) {
      return root
          + (root.isEmpty() || root.endsWith("/") || names.isEmpty() ? "" : "/")
          + String.join("/", names);
    }

    String name() {
      return name(root, names);
    }

    /** What messages call the folder in which a file was found. */
    String folderName() {
      return name(root, names.subList(0, names.size() - 1));
    }

    String identity() {
      String identity = Stamp.of(status).identity();
      return identity.isEmpty() ? status.getPath().toString() : identity;
    }
  }

  private final Configuration conf;
  private final Locks locks;
  private final LakeSearch lakes;
  private final List<Found> files = new ArrayList<>();
  private final Map<String, Found> seen = new HashMap<>();
  private final List<String> repeats = new ArrayList<>();
  private final List<String> underscored = new ArrayList<>();

  /** Links are visited last, so that a file is known by its own path if it has one here. */
  private final Deque<Found> links = new ArrayDeque<>();

  FolderWalk(Locks locks, LakeSearch lakes, Configuration conf) {
    this.lakes = lakes;
    this.conf = conf;
    this.locks = locks;
  }

  void add(Found found) throws IOException {
    if (found.linked()) {
      links.add(found);
    } else {
      visit(found);
    }
  }

  private void visit(Found found) throws IOException {
    Found earlier = seen.putIfAbsent(found.identity(), found);
    if (earlier != null) {
      if (!found.name().equals(earlier.name())) {
        repeats.add(found.name() + " is the same as " + earlier.name());
      }
    } else if (found.status().isFile()) {
      files.add(found);
      FileLister.requireFew(files.size());
    } else {
      for (FolderEntry entry : entriesOf(found, name -> true)) {
        if (!leavesOut(found, entry)) {
          add(found.child(entry));
        }
      }
    }
  }

  /**
   * A folder's entries in order, once no publication is under way among them or behind their links.
   * Another user's publication is awaited only if it may concern a wanted name. A managed table is
   * refused.
   */
  List<FolderEntry> entriesOf(Found found, Predicate<String> wanted) throws IOException {
    Path folder = found.status().getPath();
    List<FolderEntry> entries = FolderEntry.listIn(folder, conf);
    boolean stale = false;
    for (FolderEntry entry : entries) {
      if (Locks.isLock(entry.name())) {
        Path lock = Locations.child(folder, entry.name());
        if (locks.isOwn(lock) || wanted.test(entry.name()) || coversAny(lock, entries, wanted)) {
          locks.release(lock);
          stale = true;
        }
      } else if (entry.link()) {
        stale |= locks.awaitPublication(Locations.child(folder, entry.name()));
      }
    }
    entries = stale ? FolderEntry.listIn(folder, conf) : entries;
    List<String> subfolders = subfoldersAmong(entries);
    lakes.refuseListed(folder, found.name(), subfolders);
    ManagedTables.refuse(found.name(), subfolders);
    return NameOrder.sorted(entries, entry -> List.of(entry.name()));
  }

  static List<String> subfoldersAmong(List<FolderEntry> entries) {
    return entries.stream().filter(FolderEntry::isFolder).map(FolderEntry::name).toList();
  }

  private static boolean coversAny(Path lock, List<FolderEntry> entries, Predicate<String> wanted) {
    return entries.stream()
        .map(FolderEntry::name)
        .filter(wanted)
        .anyMatch(name -> Locks.covering(Locations.child(lock.getParent(), name)).contains(lock));
  }

  /** Null if the folder has no such name. */
  @Nullable FolderEntry entry(Path folder, String name) throws IOException {
    locks.awaitPublication(Locations.child(folder, name));
    return FolderEntry.of(Locations.child(folder, name), conf);
  }

  /** Whether an entry is hidden. One that may be data all the same is remembered for a notice. */
  boolean leavesOut(Found folder, FolderEntry entry) {
    FileStatus status = entry.status();
    if (entry.name().startsWith("_") && status != null && status.isFile() && status.getLen() > 0) {
      underscored.add(folder.child(entry).name());
    }
    return isHidden(entry);
  }

  /** Hadoop's markers and work in progress, dot files, and the lock files of spreadsheets. */
  static boolean isHidden(FolderEntry entry) {
    return entry.isFolder() ? isHiddenFolder(entry.name()) : isHidden(entry.name());
  }

  static boolean isHiddenFolder(String name) {
    return isHidden(name) && !(name.startsWith("_") && name.contains("="));
  }

  static boolean isHidden(String name) {
    return name.startsWith(".")
        || name.startsWith("_")
        || name.startsWith("~$")
        || name.endsWith("._COPYING_");
  }

  List<StoredFile> finish(Consumer<String> notices) throws IOException {
    while (!links.isEmpty()) {
      visit(links.remove());
    }
    lakes.refuseAbove(files);
    if (!repeats.isEmpty()) {
      int others = repeats.size() - 1;
      String likewise = others > 0 ? "; likewise " + Messages.count(others, "other path") : "";
      notices.accept(repeats.get(0) + ", and is read once" + likewise);
    }
    noticeLeftOut(underscored, () -> files.stream().map(Found::name), notices);

    List<StoredFile> stored = new ArrayList<>();
    for (Found file : NameOrder.sorted(files, Found::names)) {
      List<String> folders = file.names().subList(0, file.names().size() - 1);
      Map<String, String> values = FolderValues.of(folders, file.name());
      stored.add(StoredFile.of(file.status(), file.name(), StoredFile.Origin.LISTED, values));
    }
    return stored;
  }

  /** Names the files with a first underscore that look like those which are read. */
  static void noticeLeftOut(
      List<String> underscored, Supplier<Stream<String>> read, Consumer<String> notices) {
    Set<String> extensions =
        underscored.isEmpty()
            ? Set.of()
            : read.get().map(FolderWalk::extensionOf).collect(Collectors.toSet());
    underscored.removeIf(
        name -> extensionOf(name).isEmpty() || !extensions.contains(extensionOf(name)));
    if (!underscored.isEmpty()) {
      notices.accept(
          "left out "
              + Messages.list(underscored)
              + ": a name that starts with _ is read only if it is given on its own");
    }
  }

  private static String extensionOf(String path) {
    return Compression.extension(path.substring(path.lastIndexOf('/') + 1));
  }
}
