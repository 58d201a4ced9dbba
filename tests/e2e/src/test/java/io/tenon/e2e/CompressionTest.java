package io.tenon.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.primitives.Bytes;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Tag("slow")
final class CompressionTest extends Workspace {
  private static final int ROWS = 14_000;

  /** Four bzip2 blocks of the smallest size, sorted by {@code k}, with two lines to a row. */
  private static final String TEXT =
      Csv.generate("k,v", ROWS, i -> "%d,\"a\r\n%d,b\"\"\"\r".formatted(i, i * 7919 % 100_003));

  @ParameterizedTest
  @CsvSource({"gz, 20k", "bz2, 1m", "bz2, 30011", "bz2, 7001"})
  void anArchiveGivesTheSameRowsAtAnySplitSize(String type, String splitSize) throws IOException {
    writeBytes("a.csv." + type, pack(type, TEXT + "END\n"));

    tenon(
            "partition ./a.csv.%s --parts 1 --footer 1 -o ./p.csv --split-size %s"
                .formatted(type, splitSize))
        .succeeds();

    table("p_0.csv").mustEqual(Table.parse(TEXT));
  }

  @ParameterizedTest
  @ValueSource(strings = {"gz", "bz2"})
  void archivesWrittenEndToEndAreOneFile(String type) throws IOException {
    writeBytes("a.csv." + type, Bytes.concat(pack(type, "k,v\n2,"), pack(type, "b\n1,a\n")));

    tenon("sort ./a.csv." + type + " --by k --split-size 20").prints("k,v / 1,a / 2,b");
  }

  @ParameterizedTest
  @ValueSource(strings = {"gz", "bz2"})
  void aBadRowInAnArchiveHasItsTrueLine(String type) throws IOException {
    writeBytes("a.csv." + type, pack(type, TEXT + "1,2,3\n4,5\n"));

    tenon("sort ./a.csv." + type + " --by k --split-size 20k -o ./out.csv")
        .fails("a.csv." + type, "line " + (2 * ROWS + 2));
  }

  @ParameterizedTest
  @CsvSource({
    "gz, 1m, 4",
    "gz, 1m, 20000",
    "bz2, 1m, 1",
    "bz2, 1m, 10",
    "bz2, 1m, 20000",
    "bz2, 30011, 10",
    "bz2, 7001, 20000"
  })
  void aTruncatedArchiveIsAnError(String type, String splitSize, int lostBytes) throws IOException {
    byte[] whole = pack(type, Csv.generate("k,v", 2 * ROWS, i -> i + "," + i * 7919 % 100_003));
    writeBytes("a.csv." + type, Arrays.copyOf(whole, whole.length - lostBytes));

    tenon(
            "sort ./a.csv.%s --by k -o ./out.csv --bad-rows ./bad.csv --split-size %s"
                .formatted(type, splitSize))
        .fails("a.csv." + type);
  }

  @ParameterizedTest
  @ValueSource(strings = {"gz", "bz2"})
  void aDamagedArchiveIsAnError(String type) throws IOException {
    byte[] archive = pack(type, TEXT);
    archive[archive.length * 2 / 3] ^= 0x55;
    writeBytes("a.csv." + type, archive);

    tenon("sort ./a.csv." + type + " --by k --split-size 20k -o ./out.csv").fails("a.csv." + type);
  }

  @Test
  void aFileThatWasUnpackedButKeptItsNameIsReadAsText() throws IOException {
    write("a.csv.gz", "k,v / 2,b / 1,a");

    tenon("sort ./a.csv.gz --by k").prints("k,v / 1,a / 2,b");
  }

  @ParameterizedTest
  @ValueSource(strings = {"gz", "bz2"})
  void outputIsCompressedByItsExtensionAndCanBeReadAgain(String type) throws IOException {
    writeText("a.csv", TEXT);
    String out = "out.csv." + type;

    tenon("sort ./a.csv --by k --reducers 3 -o ./" + out).succeeds().changesOnly(out);

    unpack(type, out).mustEqual(Table.parse(TEXT));
    tenon("sort ./" + out + " --by k --split-size 20k").table().mustEqual(Table.parse(TEXT));
  }

  @Test
  void numberedPartsKeepTheirExtensions() throws IOException {
    write("a.csv", "k,v / 1,a");

    tenon("partition ./a.csv --parts 2 -o ./p/c.csv.gz").succeeds();

    assertThat(list("p")).containsExactly("c_0.csv.gz", "c_1.csv.gz");
    unpack("gz", "p/c_0.csv.gz").mustEqual("k,v / 1,a");
    unpack("gz", "p/c_1.csv.gz").mustEqual("k,v");
  }

  @Test
  void aMergeJoinReadsArchives() throws IOException {
    writeBytes("l.csv.bz2", pack("bz2", TEXT));
    writeBytes("r.csv.gz", pack("gz", Csv.generate("k,w", ROWS, i -> i + ",x")));

    tenon("join ./l.csv.bz2 ./r.csv.gz --on k:num --strategy merge --mode semi --split-size 20k")
        .table()
        .mustEqualInAnyOrder(Table.parse(TEXT));
  }

  private static byte[] pack(String type, String text) throws IOException {
    var archive = new ByteArrayOutputStream();
    try (OutputStream out =
        type.equals("gz")
            ? new GZIPOutputStream(archive)
            : new BZip2CompressorOutputStream(archive, BZip2CompressorOutputStream.MIN_BLOCKSIZE)) {
      out.write(text.getBytes(UTF_8));
    }
    return archive.toByteArray();
  }

  private Table unpack(String type, String name) throws IOException {
    var archive = new ByteArrayInputStream(bytes(name));
    try (InputStream in =
        type.equals("gz")
            ? new GZIPInputStream(archive)
            : new BZip2CompressorInputStream(archive, /* decompressConcatenated= */ true)) {
      return Table.parse(new String(in.readAllBytes(), UTF_8));
    }
  }
}
