package io.tenon.runtime;

import static java.util.Objects.requireNonNullElse;

import io.tenon.shuffle.BlockStore;
import io.tenon.spec.JobFailedException;
import io.tenon.spec.RunSpec;
import io.tenon.storage.ConfFiles;
import io.tenon.storage.Locations;
import io.tenon.storage.ScratchFile;
import io.tenon.storage.Workspace;
import io.tenon.storage.listing.StoredFile;
import io.tenon.text.Messages;
import java.io.IOException;
import java.net.URL;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import org.apache.commons.io.function.IORunnable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.CommonConfigurationKeysPublic;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.LocalJobRunner;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.MRConfig;
import org.apache.hadoop.mapreduce.security.TokenCache;
import org.jspecify.annotations.Nullable;

/** Runs jobs in this process, on Hadoop's {@link LocalJobRunner}. */
public final class EmbeddedRuntime implements JobRuntime {
  /** Makes tasks share nothing, as those on a cluster do. */
  private static final String ISOLATED = "tenon.tasks.isolated";

  private static final String HOLDS_TABLE = "tenon.job.holds.table";
  private static final String DEFAULTS = "tenon-embedded.xml";
  private static final long MIN_TASK_HEAP_BYTES = 96 << 20;
  private static final long MIN_TASK_INPUT_BYTES = 4 << 20;
  private static final int MAX_SPLITS = 256;

  /**
   * The most input for a task that writes the result, since what it writes before its turn waits in
   * memory.
   */
  private static final long WRITER_BYTES = 96 << 20;

  private static final long MAX_POLL_MILLIS = 25;
  private static final long STOP_WAIT_MILLIS = 1500;

  private final Workspace workspace;
  private final Resources resources;
  private final Path tempFolder;
  private @Nullable BlockStore blockStore;
  private @Nullable InProcessChannel channel;

  EmbeddedRuntime(Configuration conf, RunSpec spec, Workspace workspace) {
    this.workspace = workspace;
    applyDefaults(conf);
    long heap =
        Math.min(
            requireNonNullElse(spec.memoryBytes(), Long.MAX_VALUE),
            Runtime.getRuntime().maxMemory());
    int threads = requireNonNullElse(spec.threads(), Runtime.getRuntime().availableProcessors());
    int slots = (int) Math.max(1, Math.min(threads, heap / MIN_TASK_HEAP_BYTES));
    boolean takesTurns = slots > 1 && !conf.getBoolean(ISOLATED, false);
    long writerBytes = takesTurns ? WRITER_BYTES : Long.MAX_VALUE;
    long least = MIN_TASK_INPUT_BYTES;
    Resources.TaskSizes sizes =
        new Resources.TaskSizes(least, Long.MAX_VALUE, MAX_SPLITS, least, slots, writerBytes);
    resources = new Resources(slots, heap, sizes, spec, conf);
    tempFolder =
        spec.tempDir() == null
            ? Locations.systemTemp()
            : Locations.of(java.nio.file.Path.of(spec.tempDir()));
    ScratchFile.setFolder(conf, tempFolder);
  }

  public static boolean isChosen(Configuration conf) {
    return conf.get(MRConfig.FRAMEWORK_NAME, MRConfig.LOCAL_FRAMEWORK_NAME)
        .equals(MRConfig.LOCAL_FRAMEWORK_NAME);
  }

  public static URL defaultsFile() {
    return ConfFiles.find("embedded", DEFAULTS);
  }

  public static Configuration defaults() {
    Configuration defaults = new Configuration(false);
    defaults.addResource(defaultsFile());
    return defaults;
  }

  /** Tenon's defaults take the place of Hadoop's, but not of what the user has set. */
  private static void applyDefaults(Configuration conf) {
    for (Map.Entry<String, String> setting : defaults()) {
      if (Defaults.isDefault(setting.getKey(), conf)) {
        conf.set(setting.getKey(), setting.getValue(), Defaults.SOURCE);
      }
    }
    // -libjars are on the class loader already. Hadoop would link them into the working folder.
    conf.unset("tmpjars");
  }

  @Override
  public Resources resources() {
    return resources;
  }

  @Override
  public String describe() {
    return "runs here, on "
        + Messages.count(resources.slots(), "thread")
        + " in "
        + Messages.size(resources.heapBytes());
  }

  @Override
  public Path scratchFolder() throws IOException {
    return workspace.scratchIn(tempFolder);
  }

  @Override
  public boolean tasksReach(Path folder) {
    return true;
  }

  /** The job gets the run's own folders, so that runs at the same time never meet. */
  @Override
  public JobChannel configure(Job job, Path folder, List<Path> places) throws IOException {
    Configuration conf = job.getConfiguration();
    JobFolder.set(conf, new Path(scratchFolder(), folder.getName()));
    ScratchFile.setFolder(conf, scratchFolder());
    // Hadoop reads its folders as lists, variables, globs and URIs, so its few small files may have
    // to go elsewhere.
    Path own =
        Locations.isPlain(tempFolder) ? scratchFolder() : workspace.folderIn(Locations.plainTemp());
    conf.set(CommonConfigurationKeysPublic.FS_DEFAULT_NAME_KEY, "file:///");
    conf.set("hadoop.tmp.dir", Locations.onDisk(own).toString());
    conf.set(MRConfig.LOCAL_DIR, Locations.onDisk(own) + "/local");
    conf.set("mapreduce.jobtracker.staging.root.dir", Locations.onDisk(own) + "/staging");
    // Nothing is fetched over a network, and making a real key would load all of Java's ciphers.
    TokenCache.setShuffleSecretKey(new byte[1], job.getCredentials());
    conf.setInt(LocalJobRunner.LOCAL_MAX_MAPS, resources.slots());
    conf.setInt(LocalJobRunner.LOCAL_MAX_REDUCES, resources.slots());

    if (conf.getBoolean(ISOLATED, false)) {
      return new FolderChannel(conf);
    }
    if (blockStore == null) {
      blockStore = new BlockStore(ScratchFile.folder(conf));
    }
    channel = new InProcessChannel(conf, blockStore);
    return channel;
  }

  /** Tasks here read the files themselves, but the table leaves little memory for blocks. */
  @Override
  public void expectTable(Job job, List<StoredFile> files) {
    job.getConfiguration().setBoolean(HOLDS_TABLE, true);
  }

  @Override
  public Totals run(Job job, IORunnable poll)
      throws IOException, InterruptedException, ClassNotFoundException {
    JobChannel tasks = JobChannel.of(job.getConfiguration());
    if (blockStore != null) {
      boolean shufflesRows =
          job.getNumReduceTasks() > 0 && !job.getConfiguration().getBoolean(HOLDS_TABLE, false);
      blockStore.limitMemory(resources.storeBytes(shufflesRows));
    }
    try (LocalFaults faults = new LocalFaults()) {
      job.submit();
      await(job, tasks, poll);
      TaskFailure failure = tasks.earliestFailure();
      if (failure == null && job.isSuccessful()) {
        return tasks.totals();
      }
      Throwable fault =
          failure != null ? failure.error() : faults.firstOf(job.getJobID().toString());
      throw fault == null
          ? new JobFailedException(
              "the job failed, and Hadoop gave no reason; --verbose shows its log", null)
          : TaskFailure.of(fault, 0).error();
    } finally {
      closeChannel();
    }
  }

  private void closeChannel() throws IOException {
    if (channel != null) {
      channel.close();
      channel = null;
    }
  }

  /** Hadoop's own wait would poll every five seconds. */
  private static void await(Job job, JobChannel tasks, IORunnable poll)
      throws IOException, InterruptedException {
    try {
      for (int polls = 0; !job.isComplete(); polls++) {
        Thread.sleep(Math.min(2 + polls / 8, MAX_POLL_MILLIS));
        poll.run();
      }
    } catch (InterruptedException e) {
      tasks.report(TaskFailure.of(e, -1));
      // No task should still be writing when the folders are removed.
      long deadline = System.currentTimeMillis() + STOP_WAIT_MILLIS;
      while (!job.isComplete() && System.currentTimeMillis() < deadline) {
        LockSupport.parkNanos(5_000_000);
      }
      throw e;
    }
  }

  @Override
  public void releaseBlocks() throws IOException {
    closeChannel();
    if (blockStore != null) {
      blockStore.close();
      blockStore = null;
    }
  }

  @Override
  public Duration stopTimeout() {
    return Duration.ofSeconds(3);
  }
}
