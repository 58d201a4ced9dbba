package io.tenon.storage.listing;

import static java.util.Objects.requireNonNull;

import io.tenon.spec.UsageException;
import io.tenon.storage.FolderEntry;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.GlobExpander;
import org.apache.hadoop.fs.GlobPattern;
import org.apache.hadoop.fs.Path;

/**
 * Hadoop's glob syntax and {@code **}, matched folder by folder. Its own matcher passes over what
 * it cannot examine.
 */
final class Glob {
  private final FolderWalk walk;
  private final FileSystem fs;
  private final String argument;

  Glob(FolderWalk walk, FileSystem fs, String argument) {
    this.walk = walk;
    this.fs = fs;
    this.argument = argument;
  }

  /** Adds the matches to the walk. The named input is the folder above the first wildcard. */
  void expand(Path pattern) throws IOException {
    // The working folder's own name is no part of the pattern.
    String working = fs.getWorkingDirectory().toUri().getPath() + "/";
    String full = pattern.toUri().getPath();
    boolean relative = !argument.contains(working) && full.startsWith(working);
    Path base =
        new Path(
            pattern.toUri().getScheme(), pattern.toUri().getAuthority(), relative ? working : "/");
    String text = full.substring(relative ? working.length() : 1);
    // Braces that hold a slash are wildcards too, though they are gone once they are expanded.
    List<String> written = List.of(text.split("/", -1));
    int literal =
        (int)
            written.stream()
                .takeWhile(name -> name.chars().noneMatch(c -> "*?[{\\".indexOf(c) >= 0))
                .count();
    if (literal == written.size()) {
      return;
    }
    String root = String.join("/", written.subList(0, literal));
    FolderEntry folder = root.isEmpty() ? FolderEntry.of(fs, base) : walk.entry(base, root);
    FileStatus status = folder == null ? null : folder.status();
    for (String alternative :
        status == null
            ? List.<String>of()
            : alternatives(String.join("/", written.subList(literal, written.size())))) {
      match(
          new FolderWalk.Found(
              requireNonNull(status), (relative ? "" : "/") + root, List.of(), false),
          List.of(alternative.split("/+", 0)));
    }
  }

  private List<String> alternatives(String pattern) {
    try {
      return GlobExpander.expand(pattern);
    } catch (IOException e) {
      throw unusable(e);
    }
  }

  private void match(FolderWalk.Found found, List<String> patterns) throws IOException {
    if (patterns.isEmpty()) {
      walk.add(found);
      return;
    }
    if (!found.status().isDirectory()) {
      return;
    }
    String text = patterns.get(0);
    if (text.equals("**")) {
      matchAtAnyDepth(found, patterns.subList(1, patterns.size()), new HashSet<>());
      return;
    }
    GlobPattern pattern = compile(text);
    List<FolderEntry> entries;
    if (pattern.hasWildcard()) {
      entries = walk.entriesOf(found.status().getPath(), pattern::matches);
      FolderWalk.refuseManagedTable(found, entries);
      entries.removeIf(
          entry ->
              !pattern.matches(entry.name())
                  || (!FolderWalk.isHidden(text) && walk.leavesOut(found, entry)));
    } else {
      entries =
          Stream.ofNullable(walk.entry(found.status().getPath(), text.replaceAll("\\\\(.)", "$1")))
              .toList();
    }
    for (FolderEntry entry : entries) {
      match(found.child(entry), patterns.subList(1, patterns.size()));
    }
  }

  /** {@code entered} ends a circle of links. */
  private void matchAtAnyDepth(FolderWalk.Found folder, List<String> patterns, Set<String> entered)
      throws IOException {
    if (!entered.add(folder.identity())) {
      return;
    }
    match(folder, patterns);
    List<FolderEntry> entries =
        patterns.isEmpty() ? List.of() : walk.entriesOf(folder.status().getPath(), name -> false);
    FolderWalk.refuseManagedTable(folder, entries);
    for (FolderEntry entry : entries) {
      if (!FolderWalk.isHidden(entry) && folder.child(entry).status().isDirectory()) {
        matchAtAnyDepth(folder.child(entry), patterns, entered);
      }
    }
  }

  private GlobPattern compile(String text) {
    try {
      return new GlobPattern(text);
    } catch (RuntimeException e) {
      throw unusable(e);
    }
  }

  private UsageException unusable(Exception cause) {
    return new UsageException(
        argument
            + " does not exist, and is no usable glob: "
            + String.valueOf(cause.getMessage()).lines().findFirst().orElse(""));
  }
}
