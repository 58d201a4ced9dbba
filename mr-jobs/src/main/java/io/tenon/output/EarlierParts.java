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
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/** Deals with files beside a partitioning that are named like its parts, but are none of them. */
record EarlierParts(FileDestination output, Claims claims, Configuration conf) {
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
    NumberedFiles.Beyond beyond =
        new NumberedFiles(output.path(), output.format(), count).beyond(headers, conf);
    List<String> names = new ArrayList<>();
    for (Path part : beyond.rest()) {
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
    Path stranger = beyond.stranger();
    if (stranger != null && claims.claimant(stranger) == null) {
      remarks.add(
          output.folder()
              + stranger.getName()
              + " and any higher numbers are left as they were: no part of this result, and not"
              + " plainly of an earlier one");
    }
    return remarks;
  }

  /** Any name can be a value's, so none of these is plainly an old part. */
  private List<String> otherValues() throws IOException {
    Path folder = output.path().getParent();
    FileSystem fs = Locations.fileSystem(folder, conf);
    List<String> others = new ArrayList<>();
    for (FolderEntry entry :
        fs.exists(folder) ? FolderEntry.listIn(fs, folder) : List.<FolderEntry>of()) {
      if (new PartFiles(output.path()).labelOf(entry.name()).isPresent()
          && claims.claimant(Locations.real(fs, Locations.child(folder, entry.name()))) == null) {
        others.add(output.folder() + entry.name());
      }
    }
    Collections.sort(others);
    return others.isEmpty()
        ? List.of()
        : List.of(
            "named like parts, but none of this result, and left as they were: "
                + Messages.list(others)
                + "; a folder as the output is replaced whole");
  }
}
