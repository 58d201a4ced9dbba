package io.tenon.bench;

import java.util.List;
import java.util.Locale;

/** The results as a Markdown table and as a chart. */
final class Report {
  /** {@code ratio} is Tenon's time over this engine's. */
  record Line(
      Workload workload, Engine engine, Measurement measurement, double ratio, long inputBytes) {}

  static final String HEADER =
      """
      | Workload | Engine | Seconds | Tenon over it | MB/s | Peak memory, MB | Scratch, MB | Shuffled, MB |
      |---|---|--:|--:|--:|--:|--:|--:|\
      """;

  private static final int BAR_PIXELS = 18;
  private static final int LEFT_PIXELS = 180;
  private static final int WIDTH_PIXELS = 460;

  private Report() {}

  static String row(Line line) {
    Measurement measured = line.measurement();
    return String.format(
        Locale.ROOT,
        "| %s | %s | %.2f | %s | %.0f | %d | %s | %s |",
        Options.spelling(line.workload()),
        Options.spelling(line.engine()),
        measured.seconds(),
        line.engine() == Engine.TENON ? "" : String.format(Locale.ROOT, "%.2f", line.ratio()),
        (double) line.inputBytes() / 1e6 / measured.seconds(),
        measured.residentBytes() >> 20,
        line.engine() == Engine.TENON ? measured.scratchBytes() >> 20 : "",
        measured.shuffledBytes() > 0 ? measured.shuffledBytes() >> 20 : "");
  }

  static String chart(List<Line> lines) {
    double longest =
        lines.stream().mapToDouble(line -> line.measurement().seconds()).max().orElseThrow();
    StringBuilder bars = new StringBuilder();
    int y = 0;
    for (Line line : lines) {
      boolean tenon = line.engine() == Engine.TENON;
      y += BAR_PIXELS + (tenon ? 10 : 0);
      long width = Math.round(line.measurement().seconds() / longest * WIDTH_PIXELS);
      bars.append(
          String.format(
              Locale.ROOT,
              """
                <text x="8" y="%1$d" font-weight="bold">%2$s</text><text x="%3$d" y="%1$d" text-anchor="end">%4$s</text>
                <rect x="%5$d" y="%6$d" width="%7$d" height="14" fill="%8$s"/><text x="%9$d" y="%1$d">%10$.1f s</text>
              """,
              y,
              tenon ? Options.spelling(line.workload()) : "",
              LEFT_PIXELS - 6,
              Options.spelling(line.engine()),
              LEFT_PIXELS,
              y - 12,
              width,
              tenon ? "#b5651d" : "#9aa5b1",
              LEFT_PIXELS + width + 6,
              line.measurement().seconds()));
    }
    return """
    <svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" font-family="sans-serif" font-size="13">
      <rect width="100%%" height="100%%" fill="white"/>
    %s</svg>
    """
        .formatted(LEFT_PIXELS + WIDTH_PIXELS + 60, y + BAR_PIXELS, bars);
  }
}
