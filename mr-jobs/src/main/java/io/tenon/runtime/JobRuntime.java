package io.tenon.runtime;

import io.tenon.spec.RunSpec;
import io.tenon.storage.Workspace;
import io.tenon.storage.listing.StoredFile;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import org.apache.commons.io.function.IORunnable;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;

/** Where jobs run: in this process, or on a cluster. All that differs between the two is here. */
public interface JobRuntime {
  /** The runtime that {@code conf} asks for. It may add settings to {@code conf}. */
  static JobRuntime open(
      Configuration conf, RunSpec spec, Workspace workspace, Consumer<String> notices) {
    return EmbeddedRuntime.isChosen(conf)
        ? new EmbeddedRuntime(conf, spec, workspace)
        : new ClusterRuntime(conf, spec, workspace, notices);
  }

  Resources resources();

  /** Says where jobs run and with how much memory, for {@code --explain}. */
  String describe();

  /** A private folder that every task can reach. It is made when it is first asked for. */
  Path scratchFolder() throws IOException;

  /** Whether tasks can write in this folder of the driver's. */
  boolean tasksReach(Path folder);

  /**
   * Gives a new job what its tasks need here, and opens their channel. Jobs run one at a time.
   *
   * @param folder an empty one that tasks can reach, for the job's own files
   * @param places the files that its tasks read, and the folders that they write in
   */
  JobChannel configure(Job job, Path folder, List<Path> places) throws IOException;

  /** Lets mappers enlarge their sort buffers, in a job that shuffles about all that it reads. */
  default void expectShuffle(Job job) {
    if (!JobChannel.of(job.getConfiguration()).isInProcess()) {
      SortBuffer.allow(job.getConfiguration(), resources().sortBufferMegabytes());
    }
  }

  /** Prepares a job whose tasks each load these files as a replicated table. */
  void expectTable(Job job, List<StoredFile> files) throws IOException;

  /**
   * Submits a job and waits for it. If it fails, throws what its task threw. {@code poll} is called
   * now and then meanwhile.
   */
  Totals run(Job job, IORunnable poll)
      throws IOException, InterruptedException, ClassNotFoundException;

  /** Frees what the shuffles so far have kept. */
  void releaseBlocks() throws IOException;

  /** How long an interrupted job may take to stop. */
  Duration stopTimeout();
}
