package io.tenon.talend;

import static java.util.Objects.requireNonNullElse;

import io.tenon.emit.Template;
import io.tenon.spec.SheetName;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/** Steps run one after the other, so a file that two of them share needs an order. */
final class SharedFiles {
  private SharedFiles() {}

  static void check(List<Write> writes, JobGraph job) {
    for (Write write : writes) {
      for (Write other : writes) {
        if (other.equals(write)) {
          continue;
        }
        requireOrder(write.sink(), other.sink().component(), other.sink().path(), job);
        for (InputFile file : other.operation().files()) {
          if (file instanceof InputFile.Named named && named.reader() != write.sink().component()) {
            requireOrder(write.sink(), named.reader(), named.path(), job);
          }
        }
      }
    }
  }

  /** Refuses each input that would read a stale file, because the part lacks that file's writer. */
  static void refuseStaleInputs(List<Write> writes, JobGraph job, Obstacles obstacles) {
    List<Component> idle = new ArrayList<>(job.components());
    for (Write write : writes) {
      // The sink of a component that is left out is a file in the import's folder.
      if (!obstacles.isLeftOut(write.sink().component())) {
        idle.remove(write.sink().component());
      }
      for (Source input : write.operation().inputs()) {
        Stream.ofNullable(input.badRows()).map(Sink::component).forEach(idle::remove);
      }
    }
    for (Write write : writes) {
      for (InputFile file : write.operation().files()) {
        if (file instanceof InputFile.Named named) {
          idle.forEach(writer -> refuseIfStale(named, writer, job));
        }
      }
    }
  }

  private static void refuseIfStale(InputFile.Named file, Component writer, JobGraph job) {
    Component reader = file.reader();
    if (!job.areInOneSubjob(reader, writer)
        && !job.precedes(reader, writer)
        && writer.writtenFiles().stream().anyMatch(path -> areOneFile(path, file.path()))) {
      reader.refuse("it reads the file of " + writer.name + ", which this part does not write");
    }
  }

  private static void requireOrder(
      Sink sink, Component user, @Nullable Template file, JobGraph job) {
    Component writer = sink.component();
    if (areOneFile(sink.path(), file)
        && !job.precedes(writer, user)
        && !job.precedes(user, writer)) {
      writer.refuse("it writes the file of " + user.name + ", and no link says which comes first");
    }
  }

  private static boolean areOneFile(@Nullable Template one, @Nullable Template other) {
    return one != null && other != null && normal(one).equalsIgnoreCase(normal(other));
  }

  private static String normal(Template path) {
    String file = SheetName.fileOf(path.text());
    return requireNonNullElse(FilenameUtils.normalizeNoEndSeparator(file, true), file);
  }
}
