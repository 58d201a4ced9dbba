package io.tenon.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.mockito.AdditionalAnswers.delegatesTo;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.doReturn;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verify;

import io.tenon.Seeds;
import io.tenon.accounts.RowCounter;
import io.tenon.infer.Sniffer;
import io.tenon.shaping.Shaping;
import io.tenon.spec.BadInputException;
import io.tenon.spec.Column;
import io.tenon.spec.KeySpec;
import io.tenon.spec.ReadSpec;
import io.tenon.spec.Separator;
import io.tenon.storage.Locations;
import io.tenon.storage.listing.StoredFile;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.apache.commons.lang3.SerializationUtils;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.mockito.ArgumentCaptor;

/** What a format is told, and what it hands over. */
@ExtendWith(Seeds.class)
class RowReaderTest {
  private final Configuration conf = new Configuration();

  @TempDir java.nio.file.Path folder;

  private Sniffer sniff(String text, ReadSpec options) throws IOException {
    Path path = Locations.of(Files.writeString(folder.resolve("a.csv"), text));
    StoredFile file =
        StoredFile.of(Locations.status(path, conf), "a.csv", StoredFile.Origin.NAMED, Map.of());
    ReadHints hints = new ReadHints(List.of("k"), false, Set.of(), false, false, List.of());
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
    Input input =
        new Input(source, real.checked(), real.guesses(), false, false, true, real.shaping());

    new RowReader(
            input,
            wholeOf(input),
            column -> column == 1,
            false,
            new BatchColumns(input.shaping()),
            conf,
            bytes -> {})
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
    Input input =
        new Input(
            source,
            real.checked(),
            real.guesses(),
            false,
            false,
            true,
            Shaping.none(source.columns()));

    try (RowReader rows =
        new RowReader(
            input,
            wholeOf(input),
            column -> true,
            false,
            new BatchColumns(input.shaping()),
            conf,
            bytes -> {})) {
      assertThatIllegalStateException().isThrownBy(rows::next).withMessageContaining("malformed");
    }
  }

  @Test
  void theRowsOfABatchAreValidTogetherAndAnyOtherRecordEndsIt() throws IOException {
    Input input = sniff("k,v\n\"1\",a\n2,\"b\"\n\n3,c\n4\n5,e\n6,f\n", ReadSpec.DEFAULTS).input();
    List<List<String>> batches = new ArrayList<>();

    try (ChunkReader reader =
        input
            .source()
            .open(
                wholeOf(input),
                new ChunkReader.Request(new BitSet(), false, true, bytes -> {}),
                conf)) {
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

  /** A separator that is given as text keeps every record out of a grid. */
  @Test
  void aGridHidesNoRecordThatNeedsALook() throws IOException {
    List<String> odd =
        List.of(
            "Statement,,",
            "k,day,amount",
            "K,DAY,AMOUNT",
            "\"k\",\"day\",\"amount\"",
            " k,day,amount",
            ",,",
            "\"\",\"\",\"\"",
            " , , ",
            "",
            "Total,,5",
            "\"Summe\",2021-03-04,5",
            "12 rows,2021-03-04,5",
            "7,,",
            "7,n/a,none",
            "7,2021-03-04,-",
            "7,2021-03-04,-x",
            "7,\"\",5",
            "7,2021-03-04",
            "amount,k,day");
    for (int seed = 0; seed < 12 * odd.size(); seed++) {
      Random random = Seeds.random(seed);
      List<String> lines = new ArrayList<>(List.of("Statement,,", "k,day,amount"));
      for (int row = 0; row < 260; row++) {
        String amount = List.of("5", "-5", "$5", "\"5\"", "(5)").get(random.nextInt(5));
        lines.add((seed % 4 == 0 ? "\"" + row + "\"" : row) + ",2021-03-04," + amount);
      }
      lines.add(lines.size() - random.nextInt(2) * random.nextInt(40), odd.get(seed % odd.size()));
      String text = String.join("\n", lines) + "\n";

      assertThat(outcomeOf(text, ReadSpec.DEFAULTS))
          .as("seed %d", seed)
          .isEqualTo(
              outcomeOf(text, ReadSpec.builder().recordSeparator(Separator.of("\n")).build()));
    }
  }

  /** The rows, the counts and the evidence; or the error. */
  private List<Object> outcomeOf(String text, ReadSpec options) throws IOException {
    Input input = sniff(text, options).input();
    List<Object> outcome = new ArrayList<>();
    try (ChunkReader reader =
        input
            .source()
            .open(
                wholeOf(input),
                new ChunkReader.Request(new BitSet(), false, true, bytes -> {}),
                conf)) {
      for (RowBatch batch = reader.next(); batch.size() > 0; batch = reader.next()) {
        for (int row = 0; row < batch.size(); row++) {
          outcome.add(
              List.of(batch.row(row).values(), batch.position(row), batch.refusal() == null));
        }
      }
      outcome.add(HexFormat.of().formatHex(SerializationUtils.serialize(reader.counts())));
      outcome.add(HexFormat.of().formatHex(SerializationUtils.serialize(reader.evidence())));
    } catch (BadInputException e) {
      outcome.add(String.valueOf(e.getMessage()));
    }
    return outcome;
  }
}
