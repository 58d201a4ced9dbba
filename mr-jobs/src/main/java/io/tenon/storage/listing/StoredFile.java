package io.tenon.storage.listing;

import io.tenon.format.TextSource;
import io.tenon.spec.BadInputException;
import io.tenon.storage.Locations;
import io.tenon.storage.Stamp;
import io.tenon.storage.StoredRange;
import io.tenon.storage.codec.ExpansionLimit;
import io.tenon.storage.codec.ZipMember;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.net.URI;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * A file that is part of an input.
 *
 * @param name what messages call it
 * @param folderValues the {@code key=value} folders between the named input and the file
 * @param member set if it lies in the zip archive at this address
 * @param fragment what followed a {@code #} in its name
 */
public record StoredFile(
    URI uri,
    String name,
    Stamp stamp,
    Origin origin,
    Map<String, String> folderValues,
    @Nullable ZipMember member,
    @Nullable String fragment)
    implements Serializable {
  private static final String LOCAL_COPY = "tenon.local.copy.";

  /** How it came to be an input. */
  public enum Origin {
    NAMED,
    /** Found in a folder, or by a glob. */
    LISTED,
    /** A copy of a stream. */
    SAVED
  }

  public static StoredFile of(
      FileStatus status, String name, Origin origin, Map<String, String> folderValues) {
    return new StoredFile(
        status.getPath().toUri(), name, Stamp.of(status), origin, folderValues, null, null);
  }

  public Path path() {
    return new Path(uri);
  }

  public long length() {
    return member == null ? stamp.length() : member.bytes();
  }

  /** The values of its {@code key=value} folders with these keys. */
  public List<String> valuesOf(List<String> keys) {
    return keys.stream().map(key -> folderValues.getOrDefault(key, "")).toList();
  }

  public ExpansionLimit expansionLimit() {
    return new ExpansionLimit(name, stamp.length());
  }

  /** The file itself, which for a member is its archive. */
  public FSDataInputStream open(Configuration conf) throws IOException {
    String link = conf.get(LOCAL_COPY + uri.toASCIIString());
    return Locations.open(link == null ? path() : Locations.of(java.nio.file.Path.of(link)), conf);
  }

  /** Its bytes. Those of a member are unpacked from its start, wherever they are asked for. */
  public TextSource bytes(Configuration conf) {

    TextSource file =
        (start, end) -> {
          if (start >= stamp.length()) {
            return InputStream.nullInputStream();
          }
          FSDataInputStream in = open(conf);
          in.seek(start);
          return new StoredRange(in, name, Math.min(end, stamp.length()) - start);
        };
    ZipMember packed = member;
    return packed == null
        ? file
        : (start, end) -> {
          InputStream in = packed.open(file, name);
          in.skipNBytes(start);
          return end >= packed.bytes() ? in : new StoredRange(in, name, end - start);
        };
  }

  StoredFile withFragment(@Nullable String named) {
    return new StoredFile(uri, name, stamp, origin, folderValues, member, named);
  }

  /** Has a job's tasks read this link in their working folder in place of the file. */
  public void setLocalCopy(String link, Configuration job) {
    job.set(LOCAL_COPY + uri.toASCIIString(), link);
  }

  /** Throws if it is not what was listed, or is still being written. */
  public void requireUnchanged(Configuration conf) throws IOException {
    if (origin != Origin.SAVED && !stamp.equals(Stamp.of(path(), conf))) {
      throw BadInputException.about(
          name, "changed while it was being read, so nothing was published; run the command again");
    }
    requireClosed(conf);
  }

  /** Refuses a file that is being written, since its listed length lags behind its rows. */
  void requireClosed(Configuration conf) throws IOException {
    if (Locations.isOpenForWriting(path(), conf)) {
      throw BadInputException.about(
          name, "is open for writing; wait until its writer has closed it");
    }
  }
}
