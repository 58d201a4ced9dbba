package io.tenon.storage;

import java.io.IOException;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Makes many slow calls to a remote file system at once. */
public final class Requests {
  private static final int THREADS = 16;

  /** One such call. */
  @FunctionalInterface
  public interface Request<T> {
    void make(T item) throws IOException;
  }

  private Requests() {}

  /**
   * After a failure, none is started. It returns only when all have ended, even if it is
   * interrupted.
   */
  public static <T> void forEach(List<T> items, Request<T> request) throws IOException {
    if (items.size() <= 1) {
      for (T item : items) {
        request.make(item);
      }
      return;
    }
    Queue<Throwable> faults = new ConcurrentLinkedQueue<>();
    ExecutorService threads = Executors.newFixedThreadPool(Math.min(THREADS, items.size()));
    CompletableFuture.allOf(
            items.stream()
                .map(
                    item ->
                        CompletableFuture.runAsync(
                            () -> {
                              try {
                                if (faults.isEmpty()) {
                                  request.make(item);
                                }
                              } catch (IOException | RuntimeException | Error e) {
                                faults.add(e);
                              }
                            },
                            threads))
                .toArray(CompletableFuture<?>[]::new))
        .join();
    threads.shutdown();
    Throwable fault = faults.peek();
    if (fault instanceof IOException e) {
      throw e;
    }
    if (fault instanceof RuntimeException e) {
      throw e;
    }
    if (fault instanceof Error e) {
      throw e;
    }
  }
}
