package io.tenon.storage.listing;

import static org.assertj.core.api.Assertions.assertThat;

import io.tenon.format.TextSource;
import io.tenon.storage.Locations;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StoredFileTest {
  private static StoredFile stored(Path file, String text, Configuration conf) throws IOException {
    return StoredFile.of(
        Locations.status(Locations.of(Files.writeString(file, text)), conf),
        file.toString(),
        StoredFile.Origin.NAMED,
        Map.of());
  }

  @Test
  void aLocalCopyStandsForItsOwnFileAlone(@TempDir Path folder) throws IOException {
    Configuration job = new Configuration(false);
    StoredFile cached = stored(folder.resolve("a.csv"), "away", job);
    StoredFile other = stored(folder.resolve("a.csv "), "own", job);
    cached.setLocalCopy(Files.writeString(folder.resolve("link"), "near").toString(), job);

    assertThat(cached.bytes(job).open(0, TextSource.END)).hasContent("near");
    assertThat(other.bytes(job).open(0, TextSource.END)).hasContent("own");
  }
}
