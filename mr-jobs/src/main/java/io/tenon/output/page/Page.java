package io.tenon.output.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.tenon.accounts.RunReport;
import io.tenon.narrative.Cell;
import io.tenon.narrative.Narrative;
import io.tenon.narrative.Passage;
import io.tenon.narrative.Verdict;
import io.tenon.text.ListSyntax;
import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;

/** Lays a {@link Narrative} out as one web page, which may load nothing and run nothing. */
public final class Page {
  private static final String START =
      """
      <!DOCTYPE html>
      <html lang="en">
      <meta charset="utf-8">
      <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <meta name="format-detection" content="telephone=no">
      <style>
      """;

  /** A longer text may be broken anywhere, and a shorter one is kept on one line. */
  private static final int MAX_UNBROKEN_CHARS = 16;

  private final Html html = new Html();

  private Page() {}

  public static String of(RunReport report) throws IOException {
    Page page = new Page();
    page.add(Narrative.of(report));
    try (InputStream style = requireNonNull(Page.class.getResourceAsStream("page.css"))) {
      return START
          + new String(style.readAllBytes(), UTF_8)
          + "</style>\n"
          + page.html
          + "</html>\n";
    }
  }

  private void add(Narrative narrative) {
    html.element("title", narrative.title());
    html.element(
        "main",
        () -> {
          html.element(
              "header",
              () -> {
                html.element("p", narrative.title());
                html.element("time", narrative.time());
              });
          add(narrative.verdict());
          narrative.passages().forEach(this::add);
        });
  }

  private void add(Verdict verdict) {
    html.element(
        "section class=\"verdict " + ListSyntax.keyword(verdict.tone()) + "\"",
        () -> {
          html.element("strong", verdict.label());
          html.element("h1", verdict.sentence());
          verdict.details().forEach(detail -> html.element("p", detail));
        });
  }

  private void add(Passage passage) {
    if (passage instanceof Passage.Text text) {
      String tag =
          switch (text.role()) {
            case HEADING -> "h2";
            case SUBHEADING -> "h3";
            case PARAGRAPH -> "p";
            case REMARK -> "p class=\"remark\"";
          };
      html.element(tag, text.text());
    } else if (passage instanceof Passage.Listing listing) {
      html.element("pre", String.join("\n", listing.lines()));
    } else if (passage instanceof Passage.Fact fact) {
      html.element(
          "dl",
          () -> {
            html.element("dt", fact.label());
            html.element("dd", fact.text());
          });
    } else {
      html.element(
          "div class=\"table\"", () -> html.element("table", () -> add((Passage.Table) passage)));
    }
  }

  private void add(Passage.Table table) {
    html.element("thead", () -> html.element("tr", () -> addHeader(table)));
    html.element(
        "tbody",
        () -> {
          table.rows().forEach(row -> html.element("tr", () -> row.forEach(this::add)));
          if (!table.total().isEmpty()) {
            html.element("tr class=\"total\"", () -> table.total().forEach(this::add));
          }
        });
  }

  private void addHeader(Passage.Table table) {
    for (int column = 0; column < table.header().size(); column++) {
      html.element(
          table.holdsFigures(column) ? "th class=\"figure\"" : "th", table.header().get(column));
    }
  }

  private void add(Cell cell) {
    String tag = cell.text().length() > MAX_UNBROKEN_CHARS ? "td class=\"long\"" : "td";
    if (cell instanceof Cell.Figure figure) {
      html.element(
          figure.bars().isEmpty() ? "td class=\"figure\"" : "td class=\"figure charted\"",
          () -> add(figure));
    } else if (cell instanceof Cell.Value) {
      html.element(tag, () -> html.element("span class=\"value\"", cell.text()));
    } else {
      html.element(tag, cell.text());
    }
  }

  private void add(Cell.Figure figure) {
    html.text(figure.text());
    if (!figure.bars().isEmpty()) {
      html.element("span class=\"bars\"", () -> figure.bars().forEach(this::add));
    }
  }

  /** The style keeps a bar from being too thin to see, so one of no width is left out. */
  private void add(Cell.Bar bar) {
    if (bar.to() > bar.from()) {
      html.element(
          String.format(
              Locale.ROOT,
              "i class=\"%s\" style=\"--from:%.2f%%;--width:%.2f%%\"",
              ListSyntax.keyword(bar.tone()),
              100 * bar.from(),
              100 * (bar.to() - bar.from())),
          "");
    }
  }
}
