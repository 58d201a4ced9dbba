package io.tenon.runtime;

import static java.util.Objects.requireNonNullElse;

import io.tenon.spec.JobFailedException;
import io.tenon.spec.RunSpec;
import io.tenon.storage.Locations;
import io.tenon.storage.StoreKind;
import io.tenon.storage.Workspace;
import io.tenon.storage.listing.StoredFile;
import io.tenon.text.Messages;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.function.IORunnable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.JobStatus;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.TaskAttemptID;
import org.apache.hadoop.mapreduce.TaskID;
import org.apache.hadoop.mapreduce.TaskType;
import org.apache.hadoop.mapreduce.security.TokenCache;
import org.jspecify.annotations.Nullable;

/** Runs jobs on YARN. */
final class ClusterRuntime implements JobRuntime {
  private static final long MB = 1 << 20;
  private static final Resources.TaskSizes TASK_SIZES =
      new Resources.TaskSizes(
          256 * MB, 256 * MB, 40_000, 1024 * MB, RunSpec.MAX_REDUCERS, Long.MAX_VALUE);
  private static final long POLL_MILLIS = 500;

  /**
   * The distributed cache fetches and links each file on its own, so more files than this are
   * cheaper to read in place.
   */
  private static final int MAX_CACHED_FILES = 200;

  private static final String ADD_OPENS = "--add-opens=java.base/java.lang=ALL-UNNAMED";
  private static final String CACHE_LINK = "tenon-cached-";

  private final Configuration conf;
  private final @Nullable String tempDir;
  private final Workspace workspace;
  private final Consumer<String> notices;
  private final Resources resources;

  ClusterRuntime(Configuration conf, RunSpec spec, Workspace workspace, Consumer<String> notices) {
    this.conf = conf;
    this.workspace = workspace;
    this.notices = notices;
    tempDir = spec.tempDir();
    if (spec.threads() != null || spec.memoryBytes() != null) {
      notices.accept(
          "--threads and --memory have no effect on a cluster, where the containers' size counts");
    }
    JobConf job = new JobConf(conf);
    long heap = Math.min(containerHeap(job, TaskType.MAP), containerHeap(job, TaskType.REDUCE));
    resources = new Resources(1, heap, TASK_SIZES, spec, conf);
  }

  private static long containerHeap(JobConf job, TaskType type) {
    long heapMb = JobConf.parseMaximumHeapSizeMB(job.getTaskJavaOpts(type));
    long sortMb =
        type == TaskType.MAP
            ? job.getInt(MRJobConfig.IO_SORT_MB, MRJobConfig.DEFAULT_IO_SORT_MB)
            : 0;
    return Math.max(heapMb - sortMb, 64) * MB;
  }

  @Override
  public Resources resources() {
    return resources;
  }

  @Override
  public String describe() {
    return "runs on the cluster, with " + Messages.size(resources.heapBytes()) + " for each task";
  }

  @Override
  public Path scratchFolder() throws IOException {
    return workspace.scratchIn(
        tempDir == null
            ? Locations.fileSystem(new Path("/"), conf).getHomeDirectory()
            : Locations.parse(tempDir, conf));
  }

  @Override
  public boolean tasksReach(Path folder) {
    return !Locations.isLocal(folder);
  }

  @Override
  public JobChannel configure(Job job, Path folder, List<Path> places) throws IOException {
    JobFolder.set(job.getConfiguration(), folder);
    job.setJarByClass(ClusterRuntime.class);
    // Before Hadoop 3.4, an application master does not start on Java 17 without this option.
    String given = requireNonNullElse(conf.getRaw(MRJobConfig.MR_AM_ADMIN_COMMAND_OPTS), "");
    job.getConfiguration().set(MRJobConfig.MR_AM_ADMIN_COMMAND_OPTS, given + " " + ADD_OPENS);
    // On a secure cluster, tasks need a token for each file system that they use.
    TokenCache.obtainTokensForNamenodes(
        job.getCredentials(),
        Stream.concat(Stream.of(folder), places.stream()).toArray(Path[]::new),
        job.getConfiguration());
    return new FolderChannel(job.getConfiguration());
  }

  /** The distributed cache brings the table's files to each node once, rather than to each task. */
  @Override
  public void expectTable(Job job, List<StoredFile> files) throws IOException {
    Set<Path> paths = files.stream().map(StoredFile::path).collect(Collectors.toSet());
    boolean cacheable = files.size() <= MAX_CACHED_FILES && paths.size() == files.size();
    for (Path file : paths) {
      cacheable = cacheable && isCacheable(file);
    }
    for (int n = 0; cacheable && n < files.size(); n++) {
      job.addCacheFile(URI.create(files.get(n).path().toUri() + "#" + CACHE_LINK + n));
      files.get(n).setLocalCopy(CACHE_LINK + n, job.getConfiguration());
    }
  }

  /**
   * The cache keeps its files in a list that is split at commas, takes * for a wildcard, and
   * refuses one archive for each of its members. A NodeManager fetches them with its own settings
   * and keys, and not the job's.
   */
  private boolean isCacheable(Path file) throws IOException {
    return file.toUri().getPath().matches("[\\w/.=+-]*")
        && StoreKind.of(file) == StoreKind.HDFS
        && Locations.shareFileSystem(file, new Path("/"), conf)
        && !Locations.status(file, conf).isEncrypted();
  }

  @Override
  public Totals run(Job job, IORunnable poll)
      throws IOException, InterruptedException, ClassNotFoundException {
    JobChannel channel = new FolderChannel(job.getConfiguration());
    job.submit();
    notices.accept("submitted " + job.getJobID() + " (" + job.getJobName() + ")");
    if (await(job, channel, poll)) {
      return channel.totals();
    }
    TaskFailure failure = channel.earliestFailure();
    throw failure != null ? failure.error() : new JobFailedException(whyItFailed(job), null);
  }

  private static boolean await(Job job, JobChannel channel, IORunnable poll)
      throws IOException, InterruptedException {
    try {
      while (!job.isComplete()) {
        Thread.sleep(POLL_MILLIS);
        if (channel.earliestFailure() != null) {
          job.killJob();
          return false;
        }
        poll.run();
      }
      return job.isSuccessful();
    } catch (IOException | InterruptedException | RuntimeException e) {
      // An interrupt during a remote call arrives as any of these, and would fail the next call.
      Thread.interrupted();
      // A job that nobody watches any more would run on, and write where nobody cleans up.
      try {
        job.killJob();
      } catch (IOException alsoFailed) {
        e.addSuppressed(alsoFailed);
      }
      throw e;
    }
  }

  private static String whyItFailed(Job job) throws IOException, InterruptedException {
    JobStatus status = job.getStatus();
    boolean killed = status.getState() == JobStatus.State.KILLED;
    String details = status.getFailureInfo() + (killed ? "" : attemptsDiagnostics(job));
    String info =
        details.contains("more recent version of the Java Runtime")
                || details.contains("Unrecognized option: " + ADD_OPENS)
            ? "its tasks need Java 17; set JAVA_HOME in mapreduce.map.env, mapreduce.reduce.env and"
                + " yarn.app.mapreduce.am.env"
            : details
                .lines()
                .filter(line -> line.startsWith("Error: "))
                .findFirst()
                .or(() -> details.lines().findFirst())
                .orElse("");
    return job.getJobID()
        + (killed ? " was killed" : " failed")
        + (info.isBlank() || info.equals("NA") ? "" : ": " + info)
        + "; see "
        + job.getTrackingURL();
  }

  /** The job's own status only names the task that failed. */
  private static String attemptsDiagnostics(Job job) throws IOException, InterruptedException {
    Matcher task =
        Pattern.compile("task_\\d+_\\d+_[mr]_\\d+").matcher(job.getStatus().getFailureInfo());
    return task.find()
        ? "\n"
            + String.join(
                "\n", job.getTaskDiagnostics(new TaskAttemptID(TaskID.forName(task.group()), 0)))
        : "";
  }

  /** On a cluster, blocks travel in Hadoop's own shuffle, so none are kept here. */
  @Override
  public void releaseBlocks() {}

  @Override
  public Duration stopTimeout() {
    return Duration.ofSeconds(20);
  }
}
