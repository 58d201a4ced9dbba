package io.tenon.runtime;

import static java.util.Objects.requireNonNull;

import io.tenon.shuffle.BlockStore;
import io.tenon.spec.BadInputException;
import java.io.Closeable;
import java.io.IOException;
import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * For tasks in the driver's process. It writes no files, so a task can report that the disk is
 * full.
 */
final class InProcessChannel implements JobChannel {
  private static final Map<Path, InProcessChannel> OPEN = new ConcurrentHashMap<>();

  private final Path jobFolder;
  private final BlockStore blockStore;
  private final Map<Object, Object> objects = new ConcurrentHashMap<>();
  private final Totals totals = new Totals();
  private volatile @Nullable TaskFailure earliest;

  /** Until it is closed, the job's tasks find it. */
  InProcessChannel(Configuration job, BlockStore blockStore) {
    this.blockStore = blockStore;
    jobFolder = JobFolder.of(job);
    OPEN.put(jobFolder, this);
  }

  static @Nullable JobChannel find(Configuration job) {
    return OPEN.get(JobFolder.of(job));
  }

  /**
   * Tasks get the driver's own spec. Serializing it would add a fifth to a short command's time.
   */
  @Override
  public void send(Serializable spec) {
    objects.put(spec.getClass(), spec);
  }

  @Override
  public <T> T receive(Class<T> specType) {
    return specType.cast(requireNonNull(objects.get(specType)));
  }

  @Override
  public <T> T shared(Class<T> type, Object key, Supplier<T> factory) {
    return type.cast(objects.computeIfAbsent(List.of(type, key), unused -> factory.get()));
  }

  @Override
  public BlockStore blockStore() {
    return blockStore;
  }

  @Override
  public void report(Receipt receipt) {
    totals.add(receipt);
  }

  @Override
  public Totals totals() {
    return totals;
  }

  @Override
  public synchronized void report(TaskFailure failure) {
    TaskFailure known = earliest;
    earliest = known == null || failure.rank() < known.rank() ? failure : known;
  }

  @Override
  public @Nullable TaskFailure earliestFailure() {
    return earliest;
  }

  /** Earlier tasks run on past bad input, since they may find an earlier error. */
  @Override
  public boolean hasFailedBefore(int rank) {
    TaskFailure known = earliest;
    return known != null && (known.rank() <= rank || !(known.error() instanceof BadInputException));
  }

  void close() throws IOException {
    OPEN.remove(jobFolder);
    for (Object shared : objects.values()) {
      if (shared instanceof Closeable open) {
        open.close();
      }
    }
  }
}
