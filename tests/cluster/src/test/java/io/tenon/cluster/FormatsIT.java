package io.tenon.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;

class FormatsIT {
  @Test
  void workbooksZipsAndZstdWorkOnHdfsAndYarn() throws Exception {
    Site cluster = Site.onCluster();
    Site embedded = Site.embedded();
    for (Site site : List.of(cluster, embedded)) {
      try (var zip = new ZipOutputStream(site.fileSystem().create(site.path("clients.zip")))) {
        for (String member : List.of("a.csv", "b.csv")) {
          zip.putNextEntry(new ZipEntry(member));
          zip.write(SampleData.clients().getBytes(UTF_8));
        }
      }
      site.tenon("sort ~/orders.csv --by order -o ~/orders.xlsx#Orders").orFail();
      site.tenon(
              "join ~/orders.xlsx ~/clients.zip --on client --strategy replicated -o"
                  + " ~/joined.csv.zst")
          .orFail();
      site.tenon("sort ~/joined.csv.zst --by order -o ~/sorted.csv").orFail();
    }

    assertThat(cluster.table("sorted.csv")).isEqualTo(embedded.table("sorted.csv"));
    assertThat(cluster.table("sorted.csv").rows()).hasSizeGreaterThan(6000);
  }
}
