package io.tenon.storage;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Makes many slow calls to a remote file system at once. */
public final class Requests {
  private static final int THREADS = 16;

  private Requests() {}

  /**
   * After a failure, no more requests are started. It returns only when all have ended, even if it
   * is interrupted.
   */
  public static <T> void forEach(List<T> items, IOConsumer<T> request) throws IOException {
    if (items.size() <= 1) {
      IOConsumer.forEach(items, request);
      return;
    }
    Queue<Throwable> faults = new ConcurrentLinkedQueue<>();
    ExecutorService threads = Executors.newFixedThreadPool(Math.min(THREADS, items.size()));
    List<CompletableFuture<Void>> calls = new ArrayList<>();
    for (T item : items) {
      calls.add(CompletableFuture.runAsync(() -> attempt(item, request, faults), threads));
    }
    CompletableFuture.allOf(calls.toArray(new CompletableFuture<?>[0])).join();
    threads.shutdown();
    if (!faults.isEmpty()) {
      // This throws the fault itself, also if it is an IOException.
      ExceptionUtils.rethrow(faults.element());
    }
  }

  private static <T> void attempt(T item, IOConsumer<T> request, Queue<Throwable> faults) {
    try {
      if (faults.isEmpty()) {
        request.accept(item);
      }
    } catch (IOException | RuntimeException | Error e) {
      faults.add(e);
    }
  }
}
