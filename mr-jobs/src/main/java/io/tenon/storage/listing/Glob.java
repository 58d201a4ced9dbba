package io.tenon.storage.listing;

import io.tenon.spec.UsageException;
import io.tenon.storage.FolderEntry;
import io.tenon.storage.Locations;
import io.tenon.storage.listing.FolderWalk.Found;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.GlobExpander;
import org.apache.hadoop.fs.GlobPattern;
import org.apache.hadoop.fs.Path;

/**
 * Hadoop's glob syntax and {@code **}, matched folder by folder. Hadoop's own matcher passes over
 * what it cannot examine.
 */
record Glob(FolderWalk walk, String argument, Configuration conf) {
  /** Adds the matches to the walk. The named input is the folder above the first wildcard. */
  void expand() throws IOException {
    Path pattern = Locations.parse(argument, conf);

    // The working folder's own name is no part of the pattern.
    String working =
        Locations.fileSystem(pattern, conf).getWorkingDirectory().toUri().getPath() + "/";
    String full = pattern.toUri().getPath();
    boolean relative = !argument.contains(working) && full.startsWith(working);
    Path base =
        new Path(
            pattern.toUri().getScheme(), pattern.toUri().getAuthority(), relative ? working : "/");
    String text = full.substring(relative ? working.length() : 1);
    // Braces that hold a slash are wildcards too, though they are gone once they are expanded.
    List<String> written = List.of(text.split("/", -1));
    int literal = (int) written.stream().takeWhile(Glob::isLiteral).count();
    if (literal == written.size()) {
      return;
    }
    String root = String.join("/", written.subList(0, literal));
    FolderEntry folder = root.isEmpty() ? FolderEntry.of(base, conf) : walk.entry(base, root);
    FileStatus status = folder == null ? null : folder.status();
    if (status == null) {
      return;
    }
    Found found = new Found(status, (relative ? "" : "/") + root, List.of(), false);
    String wildcards = String.join("/", written.subList(literal, written.size()));
    for (String alternative : alternatives(wildcards)) {
      match(found, List.of(alternative.split("/+", 0)));
    }
  }

  private static boolean isLiteral(String name) {
    return name.chars().noneMatch(c -> "*?[{\\".indexOf(c) >= 0);
  }

  private List<String> alternatives(String pattern) {
    try {
      return GlobExpander.expand(pattern);
    } catch (IOException e) {
      throw unusable(e);
    }
  }

  private void match(Found found, List<String> patterns) throws IOException {
    if (patterns.isEmpty()) {
      walk.add(found);
      return;
    }
    if (!found.status().isDirectory()) {
      return;
    }
    String text = patterns.get(0);
    List<String> rest = patterns.subList(1, patterns.size());
    if (text.equals("**")) {
      matchAtAnyDepth(found, rest, new HashSet<>());
      return;
    }
    for (FolderEntry entry : entriesMatching(text, found)) {
      match(found.child(entry), rest);
    }
  }

  private List<FolderEntry> entriesMatching(String text, Found folder) throws IOException {
    GlobPattern pattern = compile(text);
    if (!pattern.hasWildcard()) {
      String name = text.replaceAll("\\\\(.)", "$1");
      return Stream.ofNullable(walk.entry(folder.status().getPath(), name)).toList();
    }
    List<FolderEntry> matching = new ArrayList<>();
    for (FolderEntry entry : walk.entriesOf(folder, pattern::matches)) {
      if (pattern.matches(entry.name())
          && (FolderWalk.isHidden(text) || !walk.leavesOut(folder, entry))) {
        matching.add(entry);
      }
    }
    return matching;
  }

  /** {@code entered} has the folders seen so far, so that a circle of links ends. */
  private void matchAtAnyDepth(Found folder, List<String> patterns, Set<String> entered)
      throws IOException {
    if (!entered.add(folder.identity())) {
      return;
    }
    match(folder, patterns);
    if (patterns.isEmpty()) {
      return;
    }
    for (FolderEntry entry : walk.entriesOf(folder, name -> false)) {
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
