package io.tenon.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.tenon.format.TextSource;
import io.tenon.input.text.DelimitedFile;
import io.tenon.spec.BadInputException;
import io.tenon.storage.Locations;
import io.tenon.storage.codec.Compression;
import io.tenon.storage.listing.StoredFile;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorOutputStream;
import org.apache.hadoop.conf.Configuration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ArchivesTest {
  private static final Configuration CONF = new Configuration();

  @TempDir Path folder;

  private TextSource source(byte[] archive, Compression compression) throws IOException {
    org.apache.hadoop.fs.Path file = Locations.of(Files.write(folder.resolve("archive"), archive));
    StoredFile stored =
        StoredFile.of(Locations.status(file, CONF), "archive", StoredFile.Origin.NAMED, Map.of());
    return new DelimitedFile(stored, compression, "UTF-8").source(CONF);
  }

  private static String read(TextSource source, long start, long end) throws IOException {
    try (InputStream in = source.open(start, end)) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }

  private static byte[] pack(Compression compression, String... segments) throws IOException {
    ByteArrayOutputStream archive = new ByteArrayOutputStream();
    for (String segment : segments) {
      try (OutputStream out = compression.compress(archive, CONF)) {
        out.write(segment.getBytes(UTF_8));
      }
    }
    return archive.toByteArray();
  }

  private static String letters(int count, String alphabet) {
    return new Random(count)
        .ints(count, 0, alphabet.length())
        .mapToObj(at -> alphabet.substring(at, at + 1))
        .collect(Collectors.joining());
  }

  @ParameterizedTest
  @EnumSource(
      names = {"NONE", "XZ"},
      mode = EnumSource.Mode.EXCLUDE)
  void segmentsOfAnySizeAreReadBackWhole(Compression compression) throws IOException {
    String[] segments = {"", "k\n", letters(700_000, "abc\n"), "", letters(10, "xy")};
    byte[] archive = pack(compression, segments);

    assertThat(read(source(archive, compression), 0, TextSource.END))
        .isEqualTo(String.join("", segments));
    if (compression == Compression.SNAPPY || compression == Compression.LZ4) {
      try (InputStream byHadoop =
          compression.codec(CONF).createInputStream(new ByteArrayInputStream(archive))) {
        assertThat(new String(byHadoop.readAllBytes(), UTF_8)).isEqualTo(String.join("", segments));
      }
    }
  }

  @ParameterizedTest
  @EnumSource(
      names = {"NONE", "XZ"},
      mode = EnumSource.Mode.EXCLUDE)
  void aCutAtAnyByteIsRefused(Compression compression) throws IOException {
    byte[] archive = pack(compression, letters(300, "abc\n"));
    for (int length = 1; length < archive.length; length++) {
      TextSource cut = source(Arrays.copyOf(archive, length), compression);
      assertThatThrownBy(() -> read(cut, 0, TextSource.END), "cut at %d", length)
          .isInstanceOf(BadInputException.class)
          .hasMessageContaining("truncated");
    }
  }

  @Test
  void zerosMayPadAGzipFileButHideNothing() throws IOException {
    byte[] padded = Arrays.copyOf(pack(Compression.GZIP, "k\n", "1\n"), 70_000);
    assertThat(read(source(padded, Compression.GZIP), 0, TextSource.END)).isEqualTo("k\n1\n");

    padded[padded.length - 1] = 1;
    assertThatThrownBy(() -> read(source(padded, Compression.GZIP), 0, TextSource.END))
        .isInstanceOf(BadInputException.class);
  }

  @Test
  void aBzip2MarkInsideABlockIsPassedOverAtAnySplit() throws IOException {
    // A block lists the bytes that it uses, and the list for these has the bits of the block mark.
    String text = letters(150_000, "BCGIOQSTWZ]^acfgiklo\n");
    ByteArrayOutputStream archive = new ByteArrayOutputStream();
    try (OutputStream out = new BZip2CompressorOutputStream(archive, 1)) {
      out.write(text.getBytes(UTF_8));
    }
    String bits = new BigInteger(1, archive.toByteArray()).toString(2);
    List<Integer> marks =
        Pattern.compile(Long.toBinaryString(0x314159265359L))
            .matcher(bits)
            .results()
            .map(mark -> mark.start() / 8)
            .toList();
    assertThat(marks).as("two real marks and two by chance").hasSize(4);

    TextSource source = source(archive.toByteArray(), Compression.BZIP2);
    for (int mark : marks) {
      for (int cut = mark - 1; cut < mark + 3; cut++) {
        assertThat(read(source, 0, cut) + read(source, cut, TextSource.END))
            .as("cut at %d", cut)
            .isEqualTo(text);
      }
    }
  }

  @Test
  void aDamagedBzip2BlockAtASplitIsNoMarkByChance() throws IOException {
    byte[] first = pack(Compression.BZIP2, "k\n");
    byte[] archive = pack(Compression.BZIP2, "k\n", letters(500, "abc\n"), "z\n");
    archive[first.length + 60] ^= 0x55;
    TextSource source = source(archive, Compression.BZIP2);

    assertThatThrownBy(() -> read(source, first.length, TextSource.END))
        .isInstanceOf(BadInputException.class);
  }

  @Test
  void aBzip2StreamMustHaveItsOwnChecksum() throws IOException {
    byte[] archive = pack(Compression.BZIP2, letters(500, "abc\n"));
    archive[archive.length - 2] ^= 1;

    assertThatThrownBy(() -> read(source(archive, Compression.BZIP2), 0, TextSource.END))
        .isInstanceOf(BadInputException.class);
  }
}
