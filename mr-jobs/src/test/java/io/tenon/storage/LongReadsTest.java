package io.tenon.storage;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.tenon.Seeds;
import io.tenon.spec.BadInputException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.file.Files;
import java.util.Arrays;
import org.apache.commons.io.input.BrokenInputStream;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.apache.commons.io.input.NullInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;

/** The ways of reading that start only after a megabyte. */
@ExtendWith(Seeds.class)
class LongReadsTest {
  @TempDir java.nio.file.Path folder;

  private static byte[] randomBytes(int count) {
    byte[] bytes = new byte[count];
    Seeds.random(1).nextBytes(bytes);
    return bytes;
  }

  @Test
  void aMappedFileIsReadToItsEndAndFromAnyPlace() throws IOException {
    byte[] bytes = randomBytes((10 << 20) + 77);
    try (LocalInput in = new LocalInput(Files.write(folder.resolve("a"), bytes).toFile())) {
      assertThat(Arrays.mismatch(in.readAllBytes(), bytes)).isEqualTo(-1);
      in.seek(5);
      in.readNBytes(2 << 20);
      in.seek(7);
      assertThat(in.read()).isEqualTo(bytes[7] & 0xFF);
      assertThat(in.getPos()).isEqualTo(8);
    }
  }

  @Test
  void aFileThatIsCutWhileItIsMappedHasGotShorter() throws IOException {
    java.nio.file.Path file = Files.write(folder.resolve("a"), new byte[6 << 20]);
    try (InputStream in = new StoredRange(new LocalInput(file.toFile()), "a", 6 << 20)) {
      in.readNBytes(4 << 20);
      Files.write(file, new byte[9]);

      assertThatThrownBy(in::readAllBytes)
          .isInstanceOf(BadInputException.class)
          .hasMessageContaining("got shorter");
    }
  }

  @Test
  void aFailureAheadComesAfterAllTheBytesBeforeIt() throws IOException {
    byte[] bytes = randomBytes((3 << 20) + 5);
    BadInputException damage = new BadInputException("damaged");
    try (InputStream in =
        new ReadAhead(
            new SequenceInputStream(
                new ByteArrayInputStream(bytes),
                CloseShieldInputStream.wrap(new BrokenInputStream(damage))))) {
      assertThat(Arrays.mismatch(in.readNBytes(bytes.length), bytes)).isEqualTo(-1);
      assertThatThrownBy(in::read).isSameAs(damage);
    }
  }

  @Test
  void closingEarlyEndsTheThreadAndClosesTheSource() throws IOException {
    NullInputStream endless = new NullInputStream(Long.MAX_VALUE);
    try (InputStream in = new ReadAhead(endless)) {
      in.skipNBytes(2 << 20);
    }

    assertThatThrownBy(endless::read).isInstanceOf(IOException.class);
    assertThat(Thread.getAllStackTraces().keySet())
        .noneMatch(thread -> thread.getName().equals("tenon-read-ahead"));
  }
}
