package io.tenon.cluster;

import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Cluster;
import org.apache.hadoop.mapreduce.JobCounter;
import org.apache.hadoop.mapreduce.JobID;
import org.apache.hadoop.mapreduce.TypeConverter;
import org.apache.hadoop.yarn.api.records.ApplicationAttemptId;
import org.apache.hadoop.yarn.api.records.ApplicationReport;
import org.apache.hadoop.yarn.api.records.ContainerReport;
import org.apache.hadoop.yarn.api.records.SignalContainerCommand;
import org.apache.hadoop.yarn.client.api.YarnClient;
import org.apache.hadoop.yarn.exceptions.YarnException;

/** What the cluster itself knows about the jobs that were started from a {@link Site}. */
final class YarnJobs {
  private final Configuration conf = Layout.clusterConfiguration();
  private final Site site;

  YarnJobs(Site site) {
    this.site = site;
  }

  List<ApplicationReport> applications() throws IOException, YarnException {
    try (YarnClient yarn = connect()) {
      return yarn.getApplications().stream()
          .filter(application -> application.getApplicationTags().contains(site.name()))
          .toList();
    }
  }

  List<JobID> ids() throws IOException, YarnException {
    List<JobID> ids = new ArrayList<>();
    for (ApplicationReport application : applications()) {
      ids.add(TypeConverter.fromYarn(application.getApplicationId()));
    }
    return ids;
  }

  /** The sum of a counter over all the jobs. */
  long count(JobCounter counter) throws IOException, YarnException, InterruptedException {
    Cluster cluster = new Cluster(conf);
    try {
      long sum = 0;
      awaitEnd();
      for (JobID id : ids()) {
        sum += cluster.getJob(id).getCounters().findCounter(counter).getValue();
      }
      return sum;
    } finally {
      cluster.close();
    }
  }

  /** A client learns of a job's end before YARN does. */
  void awaitEnd() throws IOException, YarnException, InterruptedException {
    while (applications().stream().anyMatch(application -> application.getFinishTime() == 0)) {
      Thread.sleep(200);
    }
  }

  /** Does what {@code yarn application -kill} does. */
  void kill() throws IOException, YarnException {
    try (YarnClient yarn = connect()) {
      for (ApplicationReport application : applications()) {
        yarn.killApplication(application.getApplicationId());
      }
    }
  }

  private ApplicationReport running() throws IOException, YarnException {
    return applications().stream()
        .max(Comparator.comparing(ApplicationReport::getApplicationId))
        .orElseThrow();
  }

  /** Of the latest job. */
  ApplicationAttemptId master() throws IOException, YarnException {
    return running().getCurrentApplicationAttemptId();
  }

  /** With SIGKILL. Returns once YARN has begun to start another. */
  void killMaster() throws IOException, YarnException, InterruptedException {
    ApplicationAttemptId first = master();
    try (YarnClient yarn = connect()) {
      yarn.signalToContainer(
          yarn.getApplicationAttemptReport(first).getAMContainerId(),
          SignalContainerCommand.FORCEFUL_SHUTDOWN);
    }
    while (master().equals(first)) {
      Thread.sleep(200);
    }
  }

  /** One that holds the output of a finished map of the latest job, and does not run its master. */
  int nodeWithMapOutput() throws IOException, YarnException, InterruptedException {
    Cluster cluster = new Cluster(conf);
    try (YarnClient yarn = connect()) {
      ContainerReport master =
          yarn.getContainerReport(yarn.getApplicationAttemptReport(master()).getAMContainerId());
      int mastersNode = Node.withWebPort(URI.create(master.getNodeHttpAddress()).getPort());
      return Stream.of(
              cluster
                  .getJob(TypeConverter.fromYarn(running().getApplicationId()))
                  .getTaskCompletionEvents(0, 100))
          .map(event -> Node.withShufflePort(URI.create(event.getTaskTrackerHttp()).getPort()))
          .filter(node -> node != mastersNode)
          .findFirst()
          .orElseThrow();
    } finally {
      cluster.close();
    }
  }

  private YarnClient connect() {
    YarnClient yarn = YarnClient.createYarnClient();
    yarn.init(conf);
    yarn.start();
    return yarn;
  }
}
