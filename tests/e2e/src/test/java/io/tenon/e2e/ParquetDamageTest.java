package io.tenon.e2e;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.ExtendWith;

/** A damaged file gets a clear error, and never gives other rows. */
@ExtendWith(Dice.Named.class)
@Timeout(120)
final class ParquetDamageTest extends ParquetFiles {
  private static final String CAT = "cat ./a.parquet -o ./o.csv --overwrite";
  private static final int SNAPPY = 1;
  private static final int FLIPS = 40;

  private static final String ROWS =
      Csv.generate(
          "id,kind,v", 60, i -> i + "," + (i % 7 == 0 ? "" : "kind" + i % 3) + "," + i + ".25");

  private byte[] soundFile() throws IOException {
    writeText("a.csv", ROWS);
    tenon("cat ./a.csv --types id:int,v:decimal(20,2) --split-size 500 -o ./a.parquet").succeeds();
    return bytes("a.parquet");
  }

  private static ParquetBytes twoIntegers() {
    return new ParquetBytes(ParquetBytes.INT32, 2, page -> page.putInt(7).putInt(8));
  }

  @Test
  void aTruncatedFileIsRefused() throws IOException {
    byte[] file = soundFile();

    for (int length : new int[] {0, 3, 4, 11, file.length / 2, file.length - 8, file.length - 1}) {
      writeBytes("a.parquet", Arrays.copyOf(file, length));
      tenon(CAT).fails("a.parquet", "truncated");
    }
    writeBytes("nameless", Arrays.copyOf(file, file.length / 2));
    tenon("cat ./nameless").fails("nameless", "truncated");
  }

  @Test
  void aFlippedBitGivesAnErrorOrTheSameRows() throws IOException {
    byte[] file = soundFile();
    int footerStart =
        file.length
            - 8
            - ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN).getInt(file.length - 8);
    Dice dice = new Dice(Dice.seed(0));

    for (int trial = 0; trial < FLIPS; trial++) {
      byte[] damaged = file.clone();
      int at = dice.below(file.length);
      damaged[at] ^= (byte) (1 << dice.below(8));
      writeBytes("a.parquet", damaged);

      Result result = tenon(CAT);

      if (result.status() != 0) {
        result.fails("a.parquet");
      } else if (at < footerStart) {
        assertThat(text("o.csv")).as("with byte %d changed", at).isEqualTo(ROWS);
      } else {
        // A footer has no checksum, so a flip there can give a column another name or scale.
        assertThat(table("o.csv").rows()).as("with byte %d changed", at).hasSize(60);
      }
    }
  }

  @Test
  void aWrongChecksumIsFoundOnlyInAColumnThatIsRead() throws IOException {
    byte[] file = soundFile();
    file[new String(file, ISO_8859_1).indexOf("kind1")] = 'm';
    writeBytes("a.parquet", file);

    tenon(CAT).fails("a.parquet", "kind", "checksum");
    tenon("cat ./a.parquet --select id,v").table().mustEqual(Table.parse(ROWS).select("id", "v"));
  }

  @Test
  void aPageThatClaimsTwoGigabytesIsRefused() throws IOException {
    writeBytes("a.parquet", twoIntegers().claimingCodec(SNAPPY, Integer.MAX_VALUE).file());

    // Half of a large heap has room for it, and then the page is found to be damaged.
    boolean hasRoom = Runtime.getRuntime().maxMemory() / 2 >= Integer.MAX_VALUE - 8;
    tenon(CAT).fails("a.parquet", hasRoom ? "damaged" : "--memory");
  }

  @Test
  void theRowsMustBeAsManyAsTheFooterSays() throws IOException {
    writeBytes("a.parquet", twoIntegers().claimingRows(3).file());
    tenon(CAT).fails("a.parquet", "3 rows");

    writeBytes(
        "a.parquet", new ParquetBytes(ParquetBytes.INT32, 3, page -> page.putLong(7)).file());
    tenon(CAT).fails("a.parquet", "damaged");
  }

  @Test
  void aFooterThatStopsEarlyIsNoEmptyTable() throws IOException {
    writeBytes("a.parquet", twoIntegers().withFooterThatStopsAfterItsSchema().file());

    tenon(CAT).fails("a.parquet", "damaged");
  }

  @Test
  void aCodecThatTenonLacksIsNamed() throws IOException {
    save("a.parquet", "SELECT 1 AS id", "COMPRESSION brotli");

    tenon(CAT).fails("a.parquet", "brotli", "snappy");
  }
}
