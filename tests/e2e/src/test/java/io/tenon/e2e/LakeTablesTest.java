package io.tenon.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Folders inside the tables of Delta Lake, Hudi and Iceberg. */
final class LakeTablesTest extends Workspace {
  /** Notes which names are asked for, and lets nobody look into a folder named {@code closed}. */
  public static final class Guarded extends RawLocalFileSystem {
    private static final Queue<String> ASKED = new ConcurrentLinkedQueue<>();

    @Override
    public URI getUri() {
      return URI.create("guarded:///");
    }

    @Override
    public String getScheme() {
      return "guarded";
    }

    @Override
    public FileStatus getFileStatus(Path path) throws IOException {
      ASKED.add(path.getName());
      if (path.toString().matches(".*/closed/(_delta_log|\\.hoodie|metadata)")) {
        throw new AccessDeniedException(path.toString());
      }
      return super.getFileStatus(path);
    }

    @Override
    public FileStatus[] listStatus(Path path) throws IOException {
      if (path.getName().equals("closed")) {
        throw new AccessDeniedException(path.toString());
      }
      return super.listStatus(path);
    }
  }

  private Result sort(String inputs) throws IOException {
    return tenon(
        "sort " + inputs + " --by n --select n -D fs.guarded.impl=" + Guarded.class.getName());
  }

  @ParameterizedTest
  @CsvSource({
    "_delta_log/00000000000000000000.json, a Delta Lake table",
    ".hoodie/hoodie.properties, a Hudi table",
    "metadata/00001-8a14161c.metadata.json.gz, an Iceberg table"
  })
  void aFolderInsideATableIsRefused(String marker, String kind) throws IOException {
    write("lake/t/" + marker, "{}");
    write("lake/t/data/y=1/a.csv", "n / 1");
    write("links/b.csv", "n / 2");
    Files.createSymbolicLink(folder.resolve("links/y=1"), folder.resolve("lake/t/data/y=1"));

    for (String input :
        List.of(
            "./lake/t/data/y=1",
            "./lake/t/data/y=1/.",
            "./lake/t/data/*/*.csv",
            "./lake/*/data/y=1/a.csv",
            "./links",
            "./links/y=1",
            "./links/y=1/*",
            "guarded://./lake/t/data",
            "guarded://./lake/*/data/y=1/a.csv")) {
      sort(input).fails("/lake/t, " + kind, "stale");
    }

    try (OutputStream out = Files.newOutputStream(folder.resolve("a.zip"));
        ZipOutputStream zip = new ZipOutputStream(out)) {
      for (String member : List.of(marker, "data/y=1/a.csv")) {
        zip.putNextEntry(new ZipEntry("t/" + member));
        zip.write(bytes("lake/t/" + member));
      }
    }
    sort("./a.zip#t/data").fails("a.zip#t/, " + kind);
    sort("./a.zip#t/data/y=1/a.csv ./lake/t/data/y=1/a.csv").prints("n / 1 / 1");
  }

  @Test
  void ordinaryFoldersAreReadBesideTablesAndBelowClosedFolders() throws IOException {
    write("metadata/metadata.json", "{}");
    write("closed/in/own/a.csv", "n / 1");
    write("closed/in/own/metadata/b.csv", "n / 2");
    write("closed/in/table/_delta_log/0.json", "{}");
    sort("./closed/in/own").prints("n / 1 / 2");
    sort("guarded://./closed/in/*/a.csv").prints("n / 1");
  }

  @Test
  void eachParentIsAskedOnceAndNoneForANamedFile() throws IOException {
    for (int i = 0; i < 5; i++) {
      write("in/" + i + "/a.csv", "n / " + i);
    }
    Guarded.ASKED.clear();
    sort("guarded://./in/0/a.csv --explain").succeeds();
    assertThat(Guarded.ASKED).doesNotContain(".hoodie");

    sort("guarded://./in/*/a.csv guarded://./in/1 guarded://./in/2 --explain").succeeds();
    assertThat(Guarded.ASKED).filteredOn(".hoodie"::equals).hasSize(folder.getNameCount() + 1);
  }
}
