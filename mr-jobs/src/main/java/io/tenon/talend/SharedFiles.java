package io.tenon.talend;

import static java.util.Objects.requireNonNullElse;

import io.tenon.emit.Template;
import io.tenon.spec.SheetName;
import java.util.List;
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
