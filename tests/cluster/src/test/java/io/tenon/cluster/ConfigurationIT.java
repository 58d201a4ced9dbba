package io.tenon.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.JobID;
import org.apache.hadoop.mapreduce.v2.util.MRApps;
import org.junit.jupiter.api.Test;

class ConfigurationIT {
  @Test
  void noLaptopSettingReachesAClusterJob() throws Exception {
    Site site = Site.onCluster();

    site.tenon(
            "join ~/orders.csv ~/clients.csv --on client --strategy reduce -o ~/out/",
            "-Dmapreduce.task.files.preserve.filepattern=.*")
        .orFail();

    Configuration job = submittedConfiguration(site);
    Configuration cluster = new JobConf(Layout.clusterConfiguration());
    Configuration laptop = new Configuration(false);
    laptop.addResource(
        Layout.ROOT.resolve("hadoop-conf/embedded/tenon-embedded.xml").toUri().toURL());
    assertThat(laptop).isNotEmpty();
    for (Map.Entry<String, String> setting : laptop) {
      String name = setting.getKey();
      assertThat(job.get(name)).as(name).isEqualTo(cluster.get(name));
    }
    for (String names :
        new String[] {"^mapreduce\\.local\\.", "\\.(tmp|local|root)\\.dir$", "\\.memory\\."}) {
      assertThat(job.getValByRegex(names)).isEqualTo(cluster.getValByRegex(names));
    }
  }

  private static Configuration submittedConfiguration(Site site) throws Exception {
    JobID id = new YarnJobs(site).ids().get(0);
    Path staging =
        MRApps.getStagingAreaDir(Layout.clusterConfiguration(), System.getProperty("user.name"));
    Configuration conf = new Configuration(false);
    conf.addResource(site.fileSystem().open(new Path(staging, id + "/job.xml")));
    return conf;
  }
}
