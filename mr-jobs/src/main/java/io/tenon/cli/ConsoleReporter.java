package io.tenon.cli;

import io.tenon.runtime.Reporter;
import io.tenon.text.Messages;
import java.util.function.LongSupplier;

/**
 * Notices and progress on standard error: a bar on a terminal, and now and then a line in a log.
 */
final class ConsoleReporter implements Reporter {
  private static final long FIRST_BAR_MILLIS = 1000;
  private static final long BAR_MILLIS = 200;
  private static final long LOG_MILLIS = 15_000;
  private static final int BAR_CELLS = 24;
  private static final String CLEAR_LINE = "\r\033[K";

  private final Console console;
  private final boolean quiet;
  private final boolean drawsBar;
  private final LongSupplier clockMillis;
  private long dueMillis;
  private long phaseStartMillis = -1;
  private boolean barShown;

  ConsoleReporter(Console console, boolean quiet, boolean verbose, LongSupplier clockMillis) {
    this.console = console;
    this.quiet = quiet;
    this.clockMillis = clockMillis;
    drawsBar = console.errIsTerminal() && !verbose;
    dueMillis = clockMillis.getAsLong() + (drawsBar ? FIRST_BAR_MILLIS : LOG_MILLIS);
  }

  @Override
  public void notice(String message) {
    if (!quiet) {
      clearBar();
      console.err().println(Messages.visible(message));
    }
  }

  @Override
  public boolean wantsProgress() {
    long now = clockMillis.getAsLong();
    phaseStartMillis = phaseStartMillis < 0 ? now : phaseStartMillis;
    return !quiet && now >= dueMillis;
  }

  @Override
  public void progress(String phase, double fraction, long totalBytes) {
    long now = clockMillis.getAsLong();
    dueMillis = now + (drawsBar ? BAR_MILLIS : LOG_MILLIS);
    double seconds = (double) Math.max(now - phaseStartMillis, 1) / 1000;
    String figures = (int) (fraction * 100) + "%";
    if (fraction > 0) {
      long secondsLeft = (long) Math.ceil(seconds * (1 - fraction) / fraction);
      long bytesPerSecond = (long) (fraction * (double) totalBytes / seconds);
      figures += "  " + Messages.size(bytesPerSecond) + "/s  " + duration(secondsLeft) + " left";
    }
    if (!drawsBar) {
      console.err().println(phase + ": " + figures);
      return;
    }
    int cells = Math.max(Math.min(console.columns() - phase.length() - 34, BAR_CELLS), 0);
    int filled = (int) (fraction * cells);
    String line = phase + " " + "█".repeat(filled) + "░".repeat(cells - filled) + " " + figures;
    console
        .err()
        .print(CLEAR_LINE + line.substring(0, Math.min(line.length(), console.columns() - 1)));
    console.err().flush();
    barShown = true;
  }

  private static String duration(long seconds) {
    if (seconds < 90) {
      return seconds + " s";
    }
    return seconds < 5400
        ? (seconds + 30) / 60 + " min"
        : seconds / 3600 + " h " + seconds % 3600 / 60 + " min";
  }

  @Override
  public void endProgress() {
    phaseStartMillis = -1;
    clearBar();
  }

  private void clearBar() {
    if (barShown) {
      console.err().print(CLEAR_LINE);
      console.err().flush();
      barShown = false;
    }
  }
}
