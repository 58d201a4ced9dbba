package io.tenon.pig;

import io.tenon.pig.script.ScriptReport;
import java.io.IOException;
import java.net.InetSocketAddress;
import org.apache.hadoop.classification.InterfaceAudience;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.LocalJobRunner;
import org.apache.hadoop.mapreduce.JobID;
import org.apache.hadoop.mapreduce.JobStatus;
import org.apache.hadoop.mapreduce.MRConfig;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.protocol.ClientProtocol;
import org.apache.hadoop.mapreduce.protocol.ClientProtocolProvider;
import org.apache.hadoop.security.Credentials;
import org.jspecify.annotations.Nullable;

/**
 * Has {@code tenon pig} run one local job at a time. Pig's range partitioner takes its comparator
 * from a static field, so an ORDER beside another job could deal its rows by that job's order.
 */
@InterfaceAudience.Private
public final class SerialJobs extends ClientProtocolProvider {
  static final String ENABLED = "tenon.pig.serial.jobs";

  private static final long POLL_MILLIS = 10;

  @Override
  public @Nullable ClientProtocol create(Configuration conf) throws IOException {
    String framework = conf.get(MRConfig.FRAMEWORK_NAME, MRConfig.LOCAL_FRAMEWORK_NAME);
    if (!conf.getBoolean(ENABLED, false) || !framework.equals(MRConfig.LOCAL_FRAMEWORK_NAME)) {
      return null;
    }
    conf.setInt(MRJobConfig.NUM_MAPS, 1);
    return new Runner(conf);
  }

  @Override
  public @Nullable ClientProtocol create(InetSocketAddress address, Configuration conf) {
    return null;
  }

  @Override
  public void close(ClientProtocol runner) {}

  /**
   * One thread submits all of a script's jobs, so waiting for a job's end here holds back the next.
   */
  private static final class Runner extends LocalJobRunner {
    Runner(Configuration conf) throws IOException {
      super(conf);
    }

    @Override
    public JobStatus submitJob(JobID job, String folder, Credentials credentials)
        throws IOException {
      JobStatus status = super.submitJob(job, folder, credentials);
      try {
        while (!getJobStatus(job).isJobComplete()) {
          Thread.sleep(POLL_MILLIS);
        }
        if (getJobStatus(job).getState() == JobStatus.State.SUCCEEDED) {
          ScriptReport.counts().addWarnings(getJobCounters(job));
        }
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      }
      return status;
    }
  }
}
