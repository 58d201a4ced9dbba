package io.tenon.storage.listing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.tenon.spec.BadInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FolderValuesTest {
  /** Lists a folder that has this member in {@code year=2024/a.zip}. */
  private static Map<String, String> valuesOf(String member, Path folder) throws IOException {
    Path archive = Files.createDirectory(folder.resolve("year=2024")).resolve("a.zip");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(archive))) {
      zip.putNextEntry(new ZipEntry(member));
      zip.write('1');
    }
    FileLister lister = new FileLister(new Configuration(), FileLister.NO_STREAMS, notice -> {});
    return lister.list(List.of(folder.toString())).get(0).folderValues();
  }

  @Test
  void anArchiveMayRepeatTheFolderThatItLiesIn(@TempDir Path folder) throws IOException {
    assertThat(valuesOf("year=2024/month=1/x.csv", folder))
        .containsExactly(Map.entry("year", "2024"), Map.entry("month", "1"));
  }

  @Test
  void anArchiveMayNotContradictTheFolderThatItLiesIn(@TempDir Path folder) {
    assertThatThrownBy(() -> valuesOf("year=2023/x.csv", folder))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("is in two folders for the column 'year'");
  }
}
