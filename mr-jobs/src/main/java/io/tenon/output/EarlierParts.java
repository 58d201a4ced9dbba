package io.tenon.output;

import io.tenon.spec.UsageException;
import io.tenon.storage.FolderEntry;
import io.tenon.storage.Locations;
import io.tenon.storage.commit.Staging;
import io.tenon.text.Messages;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** Deals with files beside a partitioning that are named like its parts, but are none of them. */
record EarlierParts(FileDestination output, Claims claims, Configuration conf) {
  private static final long MAX_MILLIS_APART = 3_600_000;

  /** Removes those that are plainly left over, and returns what is to be said. */
  List<String> removeLeftovers(boolean headers, Staging staging) throws IOException {
    Parts parts = output.parts();
    return parts == null
        ? List.of()
        : parts instanceof Parts.Numbered
            ? removeHigherNumbers(parts.count(), headers, staging)
            : otherValues();
  }

  private List<String> removeHigherNumbers(int count, boolean headers, Staging staging)
      throws IOException {
    List<Path> rest = restOfEarlier(count, headers);
    List<String> names = new ArrayList<>();
    for (Path part : rest) {
      if (claims.inputAt(part) != null) {
        throw new UsageException(
            "%s would remove the input %s as the rest of an earlier partitioning; write somewhere else"
                .formatted(output.name(), claims.inputAt(part)));
      }
      // Another output may be about to take its place.
      if (claims.claimant(part) == null) {
        staging.remove(part, output.path());
        names.add(part.getName());
      }
    }
    List<String> remarks = new ArrayList<>();
    if (!names.isEmpty()) {
      remarks.add(
          "removed the rest of an earlier partitioning: "
              + output.folder()
              + (names.size() <= 10
                  ? String.join(", ", names)
                  : names.get(0) + " to " + names.get(names.size() - 1)));
    }
    Path stranger = numbered(count + rest.size());
    if (FolderEntry.of(stranger, conf) != null && claims.claimant(stranger) == null) {
      remarks.add(
          output.folder()
              + stranger.getName()
              + " and any higher numbers are left as they were: this run has fewer parts, and they"
              + " may not be from an earlier run");
    }
    return remarks;
  }

  private Path numbered(int number) {
    return new PartFiles(output.path()).path(Integer.toString(number));
  }

  /**
   * The files after the last part that are plainly the rest of an earlier, larger partitioning.
   * Such a partitioning has every number from 0. Its files start alike, and were written within an
   * hour of each other. With {@code headers}, they have one first line.
   */
  private List<Path> restOfEarlier(int count, boolean headers) throws IOException {
    List<Path> rest = new ArrayList<>();
    boolean plain = FolderEntry.of(numbered(count), conf) != null;
    String start = null;
    long modified = 0;
    for (int number = 0; plain; number++) {
      FolderEntry entry = FolderEntry.of(numbered(number), conf);
      FileStatus file = entry == null || entry.link() ? null : entry.status();
      String own = file == null || !file.isFile() ? null : startOf(file, headers);
      if (file == null || own == null) {
        break;
      }
      start = start == null || (start.isEmpty() && !headers) ? own : start;
      plain =
          (own.equals(start) || (own.isEmpty() && !headers))
              && (number == 0
                  || Math.abs(file.getModificationTime() - modified) <= MAX_MILLIS_APART);
      modified = file.getModificationTime();
      if (plain && number >= count) {
        rest.add(numbered(number));
      }
    }
    return rest;
  }

  /** Returns null if the file cannot be read, so that it is never taken for an old part. */
  private @Nullable String startOf(FileStatus file, boolean headers) {
    try {
      return output.format().likenessOf(file.getPath(), headers, conf);
    } catch (IOException | RuntimeException e) {
      return null;
    }
  }

  /**
   * Only reports files that are named like parts by value, since any such name could be a user's
   * own file.
   */
  private List<String> otherValues() throws IOException {
    Path folder = output.path().getParent();
    List<String> others = new ArrayList<>();
    for (FolderEntry entry :
        Locations.statusOrNull(folder, conf) != null
            ? FolderEntry.listIn(folder, conf)
            : List.<FolderEntry>of()) {
      if (new PartFiles(output.path()).labelOf(entry.name()).isPresent()
          && claims.claimant(Locations.real(Locations.child(folder, entry.name()), conf)) == null) {
        others.add(output.folder() + entry.name());
      }
    }
    Collections.sort(others);
    return others.isEmpty()
        ? List.of()
        : List.of(
            "left these files as they were, since this run has no rows for their values: "
                + Messages.list(others)
                + "; to replace all earlier parts, write to a folder");
  }
}
