package io.tenon.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.tenon.runtime.Reporter;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class ConsoleReporterTest {
  private final ByteArrayOutputStream err = new ByteArrayOutputStream();
  private final AtomicLong millis = new AtomicLong();

  /** A job of 100 MB that takes 40 seconds, asked ten times a second. */
  private String watch(boolean terminal, boolean quiet) {
    Console console =
        new Console(
            InputStream.nullInputStream(),
            OutputStream.nullOutputStream(),
            new PrintStream(err, true, UTF_8),
            false,
            terminal,
            80);
    Reporter reporter = new ConsoleReporter(console, quiet, false, millis::get);
    for (; millis.get() < 40_000; millis.addAndGet(100)) {
      if (reporter.wantsProgress()) {
        reporter.progress("sort", (double) millis.get() / 40_000, 100 << 20);
      }
    }
    reporter.endProgress();
    return err.toString(UTF_8);
  }

  @Test
  void aLogGetsAFewPlainLines() {
    assertThat(watch(false, false))
        .isEqualTo("sort: 37%  2.5 MB/s  25 s left\nsort: 75%  2.5 MB/s  10 s left\n");
  }

  @Test
  void aTerminalGetsABarThatIsClearedAtTheEnd() {
    assertThat(watch(true, false))
        .contains("\r\033[Ksort ████████████░░░░░░░░░░░░ 50%  2.5 MB/s  20 s left")
        .doesNotContain("\n")
        .endsWith("\r\033[K");
  }

  @Test
  void quietShowsNothing() {
    assertThat(watch(true, true)).isEmpty();
  }
}
