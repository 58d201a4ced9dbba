package io.tenon.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.math.BigDecimal;
import java.util.List;
import java.util.regex.Pattern;

/** A report as its reader sees it. */
record ReportPage(String html) {
  private static List<String> contents(String element, String markup) {
    return Pattern.compile("(?s)<(%s)(?: [^>]*)?>(.*?)</\\1>".formatted(element))
        .matcher(markup)
        .results()
        .map(match -> match.group(2))
        .toList();
  }

  private static String textOf(String markup) {
    return markup
        .replaceAll("<[^>]*>", "")
        .replace("&lt;", "<")
        .replace("&gt;", ">")
        .replace("&amp;", "&");
  }

  String text() {
    return textOf(contents("main", html).get(0));
  }

  /** Its label and its sentence. */
  String verdict() {
    return textOf(contents("strong", html).get(0) + ": " + contents("h1", html).get(0));
  }

  private static List<List<String>> rowsOf(String table) {
    return contents("tr", table).stream()
        .map(row -> contents("td|th", row).stream().map(ReportPage::textOf).toList())
        .toList();
  }

  /** The rows of the first table after a heading, its header first, with bars between the cells. */
  List<String> table(String heading) {
    assertThat(html).contains(">" + heading + "</h");
    String table = contents("table", html.substring(html.indexOf(">" + heading + "</h"))).get(0);
    return rowsOf(table).stream().map(row -> String.join("|", row)).toList();
  }

  /** Each figure in a table's last row is the sum of those above it. */
  @CanIgnoreReturnValue
  ReportPage addsUp() {
    List<String> tables =
        contents("table", html).stream()
            .filter(table -> table.contains("class=\"total\""))
            .toList();
    assertThat(tables).isNotEmpty();
    for (String table : tables) {
      List<List<String>> rows = rowsOf(table);
      List<String> total = rows.get(rows.size() - 1);
      for (int column = 1; column < total.size(); column++) {
        if (!total.get(column).isEmpty()) {
          BigDecimal sum = BigDecimal.ZERO;
          for (List<String> row : rows.subList(1, rows.size() - 1)) {
            sum = sum.add(new BigDecimal(row.get(column).replaceAll(",| or none", "")));
          }
          assertThat(sum).as("%s", rows).isEqualByComparingTo(total.get(column).replace(",", ""));
        }
      }
    }
    return this;
  }

  String withoutTimeAndCommand() {
    return html.replaceAll("(?s)<(time|pre)>.*?</\\1>", "");
  }
}
