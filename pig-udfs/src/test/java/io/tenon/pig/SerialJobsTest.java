package io.tenon.pig;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapreduce.Job;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.NullOutputFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class SerialJobsTest {
  @Test
  void aJobHasEndedBeforeTheNextCanBeSubmitted(@TempDir java.nio.file.Path folder)
      throws Exception {
    // The first job of a process fixes the limit for the tests that follow.
    PigMain.liftCounterLimit();
    try (Job job = Job.getInstance()) {
      job.getConfiguration().setBoolean(SerialJobs.ENABLED, true);
      job.getConfiguration().set("hadoop.tmp.dir", folder.toString());
      job.getConfiguration().set("mapreduce.jobtracker.staging.root.dir", folder + "/staging");
      job.setOutputFormatClass(NullOutputFormat.class);
      FileInputFormat.addInputPath(
          job, new Path(Files.writeString(folder.resolve("in"), "a\n").toUri()));

      job.submit();

      assertThat(job.isSuccessful()).isTrue();
    }
  }
}
