package io.tenon.runtime;

import io.tenon.shuffle.BlockStore;
import io.tenon.storage.Locations;
import io.tenon.storage.Requests;
import java.io.IOException;
import java.io.Serializable;
import java.util.Comparator;
import java.util.List;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.apache.commons.io.function.IOConsumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * For tasks that share only a file system: the spec and each report is a file in the job's folder.
 * Those outlast a restart of the application master.
 */
record FolderChannel(Configuration job) implements JobChannel {
  /** Reports of this size are read one at a time, since the driver has no room for many. */
  private static final long LARGE_BYTES = 4 << 20;

  @Override
  public void send(Serializable spec) throws IOException {
    JobFolder.write(pathOf(spec.getClass()), spec, job);
  }

  @Override
  public <T> T receive(Class<T> specType) throws IOException {
    return JobFolder.read(pathOf(specType), specType, job);
  }

  @Override
  public <T> T shared(Class<T> type, Object key, Supplier<T> factory) {
    return factory.get();
  }

  @Override
  public @Nullable BlockStore blockStore() {
    return null;
  }

  @Override
  public void report(Receipt receipt) throws IOException {
    post(receipt);
  }

  @Override
  public Totals totals() throws IOException {
    Totals totals = new Totals();
    forEachPosted(Receipt.class, totals::add);
    return totals;
  }

  /** Only a permanent failure is posted, since Hadoop tries the task again after any other. */
  @Override
  public void report(TaskFailure failure) throws IOException {
    if (failure.permanent()) {
      post(failure);
    }
  }

  @Override
  public @Nullable TaskFailure earliestFailure() throws IOException {
    Queue<TaskFailure> failures = new ConcurrentLinkedQueue<>();
    forEachPosted(TaskFailure.class, failures::add);
    return failures.stream().min(Comparator.comparingInt(TaskFailure::rank)).orElse(null);
  }

  @Override
  public boolean hasFailedBefore(int rank) {
    return false;
  }

  private void post(Serializable report) throws IOException {
    String name = UUID.randomUUID().toString();
    Path draft = new Path(pathOf(report.getClass()), "_" + name);
    JobFolder.write(draft, report, job);
    Locations.rename(draft, new Path(draft.getParent(), name), job);
  }

  /** {@code reports} is called from several threads. */
  private <T> void forEachPosted(Class<T> type, Consumer<T> reports) throws IOException {
    Path folder = pathOf(type);
    FileSystem fs = Locations.fileSystem(folder, job);

    if (fs.exists(folder)) {
      List<FileStatus> files =
          List.of(fs.listStatus(folder, path -> !path.getName().startsWith("_")));
      IOConsumer<FileStatus> read =
          file -> reports.accept(JobFolder.read(file.getPath(), type, job));
      Requests.forEach(files.stream().filter(file -> file.getLen() < LARGE_BYTES).toList(), read);
      IOConsumer.forEach(files.stream().filter(file -> file.getLen() >= LARGE_BYTES), read);
    }
  }

  private Path pathOf(Class<?> type) {
    return new Path(JobFolder.of(job), type.getSimpleName());
  }
}
