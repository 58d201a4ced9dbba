package io.tenon.storage;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Says in a few words what went wrong outside the data. */
public final class ErrorMessages {
  private ErrorMessages() {}

  public static String describe(Throwable fault) {
    Throwable cause = fault;
    while (cause.getCause() != null && !speaksForItself(cause)) {
      cause = cause.getCause();
    }
    String message = requireNonNullElse(cause.getMessage(), "").lines().findFirst().orElse("");
    if (cause instanceof AccessDeniedException) {
      return "permission denied for " + message;
    }
    if (cause instanceof java.nio.file.FileAlreadyExistsException) {
      return message + " is in the way";
    }
    if (cause instanceof NoSuchFileException) {
      return message + " does not exist";
    }
    if (message.contains("No space left") || message.contains("No space available")) {
      String disk =
          cause instanceof FileSystemException failure && failure.getFile() != null
              ? "the disk of " + failure.getFile().replaceFirst("(?<=.)/\\.tenon[-.].*", "")
              : "the disk";
      return disk
          + " is full (No space left on device); free some room, or choose another"
          + " --temp-dir or output folder";
    }
    if (message.contains("Too many open files")) {
      return "this process may open no more files; raise ulimit -n, or give fewer --threads";
    }
    if (isOutOfThreads(cause)) {
      return "this process may start no more threads; raise ulimit -u, or give fewer --threads";
    }
    if (message.contains("valid local directory")) {
      return "the disk is full, or a scratch folder cannot be made; see --temp-dir and, for S3,"
          + " fs.s3a.buffer.dir";
    }
    return cause instanceof IOException && !message.isEmpty()
        ? message
        : cause.getClass().getSimpleName() + (message.isEmpty() ? "" : ": " + message);
  }

  /** Whether more memory would help. Java throws the same error for want of a thread. */
  public static boolean isOutOfMemory(Throwable fault) {
    return fault instanceof OutOfMemoryError && !isOutOfThreads(fault);
  }

  private static boolean isOutOfThreads(Throwable fault) {
    return fault instanceof OutOfMemoryError
        && String.valueOf(fault.getMessage()).contains("native thread");
  }

  /** Adds the file's name, since a failed write does not say which file it was for. */
  public static IOException naming(java.nio.file.Path file, IOException failure) {
    return failure.getClass() == IOException.class
        ? new FileSystemException(file.toString(), null, failure.getMessage())
        : failure;
  }

  /** Tenon's own wrappers already name their cause; Hadoop's only repeat it. */
  private static boolean speaksForItself(Throwable fault) {
    StackTraceElement[] trace = fault.getStackTrace();
    return fault.getClass() == IOException.class
        && trace.length > 0
        && trace[0].getClassName().startsWith("io.tenon.");
  }
}
