package io.tenon.storage;

import java.io.FileDescriptor;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.nio.file.Files;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/** The files that the caller has opened for this process, as a shell does for {@code 3>log}. */
public final class Descriptors {
  private static final List<String> STANDARD_STREAMS =
      List.of("/dev/stdin", "/dev/stdout", "/dev/stderr");

  private Descriptors() {}

  /**
   * The number of the open file that a name such as {@code /dev/stdout} or {@code /dev/fd/3} stands
   * for; else -1.
   */
  public static int numberOf(Path path) throws IOException {
    if (!Locations.isLocal(path)) {
      return -1;
    }
    for (java.nio.file.Path name : Locations.linkChain(path)) {
      String text = name.toString();
      if (STANDARD_STREAMS.contains(text)) {
        return STANDARD_STREAMS.indexOf(text);
      }
      boolean numbered = text.startsWith("/dev/fd/") || text.startsWith("/proc/");
      if (numbered
          && text.matches(
              "/(dev|proc/(self|thread-self|" + ProcessHandle.current().pid() + "))/fd/\\d{1,9}")) {
        return Integer.parseInt(name.getFileName().toString());
      }
    }
    return -1;
  }

  /** Whether this local name leads to one of the devices that terminals have. */
  public static boolean isTerminal(Path name) throws IOException {
    return Locations.linkChain(name).stream()
        .anyMatch(step -> step.toString().matches("/dev/(tty.*|pts/.*|console)"));
  }

  /** The file that this process has open under a number; null if that is a pipe or the like. */
  public static @Nullable Path fileOf(int descriptor) throws IOException {
    java.nio.file.Path name = java.nio.file.Path.of("/dev/fd/" + descriptor);
    return Files.isRegularFile(name) ? Locations.behindLinks(Locations.of(name)) : null;
  }

  /**
   * Opening the name anew would not share the caller's offset. Only an unofficial class makes a
   * descriptor of a number.
   */
  public static FileDescriptor inherited(int descriptor) throws IOException {
    try {
      Class<?> factory = Class.forName("sun.reflect.ReflectionFactory");
      Object constructor =
          factory
              .getMethod("newConstructorForSerialization", Class.class, Constructor.class)
              .invoke(
                  factory.getMethod("getReflectionFactory").invoke(null),
                  FileDescriptor.class,
                  FileDescriptor.class.getDeclaredConstructor(int.class));
      return (FileDescriptor) ((Constructor<?>) constructor).newInstance(descriptor);
    } catch (ReflectiveOperationException e) {
      throw new IOException("this Java cannot use descriptor " + descriptor, e);
    }
  }
}
