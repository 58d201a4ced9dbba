package io.tenon.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SortBufferTest {
  private static int megabytesFor(long splitMegabytes, Configuration job) {
    SortBuffer.allow(job, 400);
    SortBuffer.fit(job, splitMegabytes << 20);
    return job.getInt(MRJobConfig.IO_SORT_MB, 0);
  }

  @ParameterizedTest
  @CsvSource({"1, 100", "200, 252", "1000, 400"})
  void eachMapperRaisesItsOwnAsFarAsItMay(long splitMegabytes, int expected) {
    assertThat(megabytesFor(splitMegabytes, new JobConf())).isEqualTo(expected);
  }

  @Test
  void aChosenSizeStays() {
    Configuration job = new JobConf();
    job.setInt(MRJobConfig.IO_SORT_MB, 50);

    assertThat(megabytesFor(200, job)).isEqualTo(50);
  }
}
