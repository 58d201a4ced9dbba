package io.tenon.pig.script;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Properties;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.MRConfig;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What no script on the local disk can bring about. */
class ScriptReportTest {
  private static final Statement STORE = Statement.of("rows_1-7");

  @BeforeEach
  void start() {
    ScriptReport.start();
  }

  @Test
  void aRetriedTaskCountsOnce() {
    ScriptReport.counts().addPart(STORE, "part-m-00000", 1);
    ScriptReport.counts().addPart(STORE, "part-m-00001", 10);
    ScriptReport.counts().addPart(STORE, "part-m-00000", 2);
    ScriptReport.counts().publish(STORE, "out");

    assertThat(ScriptReport.published()).containsExactly("wrote 12 rows to out");
  }

  @Test
  void jobsOnAClusterGetNoNumbers() throws IOException {
    Configuration job = new Configuration(false);
    job.set(MRConfig.FRAMEWORK_NAME, MRConfig.YARN_FRAMEWORK_NAME);
    ScriptReport.counts().noteJob(job);
    ScriptReport.counts().publish(STORE, "out");

    assertThat(ScriptReport.summary(new Properties()))
        .singleElement()
        .asString()
        .contains("not counted");
  }

  @ParameterizedTest
  @CsvSource({
    "ftp://me:se@cret@host:21/out, ftp://...@host:21/out",
    "store://host/out?sv=1&sig=se/cret, store://host/out?...",
    "hdfs://host:8020/a@b/day=1/part-?, hdfs://host:8020/a@b/day=1/part-?"
  })
  void aLocationIsNamedWithoutItsSecrets(String location, String shown) {
    ScriptReport.counts().publish(STORE, location);

    assertThat(ScriptReport.published()).containsExactly("wrote 0 rows to " + shown);
  }
}
