package io.tenon.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.mockito.AdditionalAnswers.delegatesTo;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.doReturn;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verify;

import io.tenon.accounts.RowCounter;
import io.tenon.infer.Sniffer;
import io.tenon.spec.Column;
import io.tenon.spec.KeySpec;
import io.tenon.spec.ReadSpec;
import io.tenon.storage.Locations;
import io.tenon.storage.listing.StoredFile;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.mockito.ArgumentCaptor;

/** What a format is told, and what it hands over. */
class RowReaderTest {
  private final Configuration conf = new Configuration();

  @TempDir java.nio.file.Path folder;

  private Sniffer sniff(String text, ReadSpec options) throws IOException {
    Path path = Locations.of(Files.writeString(folder.resolve("a.csv"), text));
    StoredFile file =
        StoredFile.of(Locations.status(path, conf), "a.csv", StoredFile.Origin.NAMED, Map.of());
    ReadHints hints = new ReadHints(List.of("k"), false, Set.of(), false);
    return new Sniffer(
        new TableRequest("a.csv", List.of(file), options, hints, 0, conf, notice -> {}));
  }

  private static Chunk wholeOf(Input input) {
    return SplitInput.of(input, 0, Long.MAX_VALUE, SplitInput.Cuts.NOWHERE).chunks().get(0);
  }

  @Test
  void aFormatIsToldTheColumnsThatTheTaskTheSchemaAndTheGuessesNeed() throws IOException {
    Sniffer sniffer =
        sniff(
            "k,written,unused,checked\n1,a,b,2\n",
            ReadSpec.builder().types(List.of(Column.of("checked", Column.Type.INT))).build());
    sniffer.keys().forOrder(KeySpec.parse("k", "--by"));
    Input real = sniffer.input();
    TableSource source = mock(TableSource.class, delegatesTo(real.source()));
    Input input = new Input(source, real.checked(), real.guesses(), false, true);

    new RowReader(
            input, wholeOf(input), column -> column == 1, new BatchColumns(), conf, bytes -> {})
        .close();

    ArgumentCaptor<ChunkReader.Request> request =
        ArgumentCaptor.forClass(ChunkReader.Request.class);
    verify(source).open(any(), request.capture(), any());
    assertThat(request.getValue().wantedColumns().stream()).containsExactly(0, 1, 3);
  }

  @Test
  void aFormatCannotPassOffARowOfAnotherWidth() throws IOException {
    TableSource narrow = sniff("k,v\n1,a\n", ReadSpec.DEFAULTS).input().source();
    TableSource source = mock(TableSource.class, delegatesTo(narrow));
    doReturn(narrow.columns().plus(List.of("w"))).when(source).columns();
    Input real = sniff("k,v\n1,a\n", ReadSpec.DEFAULTS).input();
    Input input = new Input(source, real.checked(), real.guesses(), false, true);

    try (RowReader rows =
        new RowReader(
            input, wholeOf(input), column -> true, new BatchColumns(), conf, bytes -> {})) {
      assertThat(rows.next()).isTrue();
      assertThatIllegalStateException().isThrownBy(rows::take).withMessageContaining("malformed");
    }
  }

  @Test
  void theRowsOfABatchAreValidTogetherAndAnyOtherRecordEndsIt() throws IOException {
    Input input = sniff("k,v\n1,a\n2,\"b\"\n\n3,c\n4\n5,e\n6,f\n", ReadSpec.DEFAULTS).input();
    List<List<String>> batches = new ArrayList<>();

    try (ChunkReader reader =
        input
            .source()
            .open(wholeOf(input), new ChunkReader.Request(new BitSet(), true, bytes -> {}), conf)) {
      for (RowBatch batch = reader.next(); batch.size() > 0; batch = reader.next()) {
        List<String> rows = new ArrayList<>();
        for (int row = 0; row < batch.size(); row++) {
          rows.add(
              String.join("", batch.row(row).values())
                  + (batch.refusal() == null ? "" : " is bad"));
        }
        batches.add(rows);
      }
      assertThat(reader.counts().get(RowCounter.READ)).isEqualTo(7);
    }

    assertThat(batches)
        .containsExactly(
            List.of("1a", "2b"), List.of("3c"), List.of("4 is bad"), List.of("5e", "6f"));
  }
}
