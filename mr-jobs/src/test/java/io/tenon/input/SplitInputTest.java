package io.tenon.input;

import static org.assertj.core.api.Assertions.assertThat;

import io.tenon.infer.Sniffer;
import io.tenon.spec.ReadSpec;
import io.tenon.storage.Locations;
import io.tenon.storage.listing.StoredFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class SplitInputTest {
  @Test
  void theLargestSplitSizeLeavesAFileInOneChunk(@TempDir Path folder) throws IOException {
    Configuration conf = new Configuration();
    Path file = Files.writeString(folder.resolve("a.csv"), "k\n1\n2\n");
    var path = Locations.of(file);
    StoredFile stored =
        StoredFile.of(Locations.status(path, conf), "a.csv", StoredFile.Origin.NAMED, Map.of());
    Input input =
        new Sniffer(
                new TableRequest(
                    "input",
                    List.of(stored),
                    ReadSpec.DEFAULTS,
                    new ReadHints(List.of("k"), false, Set.of(), false, false, List.of()),
                    0,
                    conf,
                    notice -> {}))
            .input();

    SplitInput split = SplitInput.of(input, 0, Long.MAX_VALUE, SplitInput.Cuts.ANYWHERE);

    assertThat(split.chunks()).hasSize(1);
  }
}
