package io.tenon.cluster;

import static org.assertj.core.api.Assertions.assertThat;

import io.tenon.cluster.libjar.FaultyHdfs;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.AclEntry;
import org.apache.hadoop.fs.permission.AclStatus;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * What HDFS adds to keeping files safe. The jobs run in the client, since only publishing matters.
 */
class HdfsSafetyIT {
  private static final String HERE = "-Dmapreduce.framework.name=local";
  private static final String SORT = "sort ~/a.csv --by k --overwrite -o ";

  private final Site site;
  private final FileSystem hdfs;

  HdfsSafetyIT() throws IOException {
    site = Site.onCluster();
    hdfs = site.fileSystem();
    site.write("a.csv", "k,v\n2,new\n1,new\n");
  }

  @Test
  void aFileThatIsOpenForWritingIsRefused() throws Exception {
    try (FSDataOutputStream writer = hdfs.append(site.path("a.csv"))) {
      writer.writeBytes("3,flushed\n");
      writer.hflush();

      Outcome outcome = site.tenon(SORT + "~/out.csv", HERE);

      assertThat(outcome.status()).isEqualTo(1);
      assertThat(outcome.err()).contains("a.csv is open for writing");
    }
  }

  @Test
  void aReplacedFolderKeepsItsOwnerAclAndQuota() throws Exception {
    site.write("out/part-00000", "k,v\n0,old\n");
    List<Path> paths = List.of(site.path("out"), site.path("out/part-00000"));
    List<AclStatus> before = new ArrayList<>();
    for (Path path : paths) {
      hdfs.setAcl(
          path, AclEntry.parseAclSpec("user::rwx,user:auditor:rwx,group::---,other::---", true));
      hdfs.setOwner(path, "owner", "staff");
      before.add(hdfs.getAclStatus(path));
    }
    hdfs.setQuota(site.path("out"), 50, 1L << 40);

    site.tenon(SORT + "~/out/", HERE).orFail();

    assertThat(site.read("out/part-00000")).isEqualTo("k,v\n1,new\n2,new\n");
    for (int i = 0; i < paths.size(); i++) {
      assertThat(hdfs.getAclStatus(paths.get(i))).isEqualTo(before.get(i));
      assertThat(hdfs.getFileStatus(paths.get(i)).getPermission()).hasToString("rwxrwx---");
    }
    assertThat(hdfs.getQuotaUsage(site.path("out")).getQuota()).isEqualTo(50);
    assertThat(hdfs.getQuotaUsage(site.path("out")).getSpaceQuota()).isEqualTo(1L << 40);
  }

  @Test
  void theNextReaderUndoesWhatADeadClientBegan() throws Exception {
    site.write("out/p_0.csv", "k,v\n1,old\n");
    site.write("out/p_1.csv", "k,v\n2,old\n");
    site.tenon(
        "partition ~/a.csv --parts 2 -o ~/out/p.csv --overwrite",
        HERE,
        "-libjars",
        Layout.LIBJAR.toString(),
        "-Dfs.hdfs.impl=" + FaultyHdfs.class.getName(),
        "-Dfs.hdfs.impl.disable.cache=true",
        "-D" + FaultyHdfs.DIES_BEFORE + "=p_1.csv");
    assertThat(site.read("out/p_0.csv")).contains("new");

    Outcome reader = site.tenon("sort ~/out --by k", HERE).orFail();

    assertThat(reader.out()).isEqualTo("k,v\n1,old\n2,old\n");
    assertThat(site.list("out")).containsExactly("p_0.csv", "p_1.csv");
  }

  @ParameterizedTest
  @CsvSource({"~/in,hdfs://localhost", "~/in,hdfs://127.0.0.1:8020", "/.reserved/raw~/in,hdfs://"})
  void anInputIsKnownUnderAnyAddress(String input, String nameNode) throws Exception {
    site.write("in/part-00000", "k,v\n2,old\n1,old\n");

    Outcome outcome =
        site.tenon(
            "sort " + input + " --by k --limit 1 --overwrite -o " + nameNode + "~/in/", HERE);

    assertThat(outcome.err()).contains("would replace the input");
    assertThat(site.read("in/part-00000")).isEqualTo("k,v\n2,old\n1,old\n");
  }
}
