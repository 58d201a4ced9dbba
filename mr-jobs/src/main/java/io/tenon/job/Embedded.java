package io.tenon.job;

import io.tenon.storage.ConfFiles;
import io.tenon.storage.Locations;
import io.tenon.storage.Parcels;
import java.net.URL;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.LocalJobRunner;
import org.apache.hadoop.mapreduce.MRConfig;
import org.apache.hadoop.mapreduce.MRJobConfig;

/** The settings under which jobs run inside this process. None of them ever reaches a cluster. */
public final class Embedded {
  /** Makes embedded tasks share nothing, as those on a cluster do. */
  static final String ISOLATED = "tenon.tasks.isolated";

  private static final String DEFAULTS = "tenon-embedded.xml";

  private Embedded() {}

  static boolean isChosen(Configuration conf) {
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

  /** They take the place of Hadoop's defaults, not of what the user has set. */
  static void applyDefaults(Configuration conf) {
    for (Map.Entry<String, String> setting : defaults()) {
      String[] sources = conf.getPropertySources(setting.getKey());
      if (sources == null || sources[0].endsWith("-default.xml")) {
        conf.set(setting.getKey(), setting.getValue());
      }
    }
    // -libjars are already on the class loader; the local runner would link them into the working
    // folder.
    conf.unset("tmpjars");
  }

  /** Gives the run its own folders, so that runs at the same time never meet. */
  static void configure(Configuration conf, Resources resources, Path scratch, Path hadoopFolder) {
    Parcels.setPath(conf, TaskScope.SCRATCH_FOLDER, scratch);
    String folder = Locations.onDisk(hadoopFolder).toString();
    conf.set("hadoop.tmp.dir", folder);
    conf.set(MRConfig.LOCAL_DIR, folder + "/local");
    conf.set("mapreduce.jobtracker.staging.root.dir", folder + "/staging");
    conf.setInt(LocalJobRunner.LOCAL_MAX_MAPS, resources.slots());
    conf.setInt(LocalJobRunner.LOCAL_MAX_REDUCES, resources.slots());
    // Each reducer would otherwise count on most of the heap.
    conf.setLong(
        MRJobConfig.REDUCE_MEMORY_TOTAL_BYTES, resources.heapBytes() / resources.slots() / 4);
  }
}
