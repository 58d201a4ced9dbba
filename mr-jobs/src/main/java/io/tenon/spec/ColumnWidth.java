package io.tenon.spec;

import io.tenon.text.ListSyntax;
import io.tenon.text.Messages;
import java.io.Serializable;
import java.util.List;

/**
 * A column of fixed-width text, as {@code name:8} gives it.
 *
 * @param characters how many code points it takes of each line, with its padding
 */
public record ColumnWidth(String name, int characters) implements Serializable {
  private static final int MAX_CHARACTERS = 1_000_000;

  public ColumnWidth {
    Checks.given(name);
    if (name.isBlank()) {
      throw new UsageException("--widths: a column has no name; write it as id:3,name:8");
    }
    if (characters < 1 || characters > MAX_CHARACTERS) {
      throw new UsageException(
          "--widths: the width of %s must be from 1 to %s"
              .formatted(Messages.name(name), Messages.number(MAX_CHARACTERS)));
    }
  }

  /** Parses a list such as {@code id:3,name:8,sum:7}. */
  public static List<ColumnWidth> parseAll(String text) {
    return ListSyntax.split(text, ",").stream().map(ColumnWidth::parse).toList();
  }

  private static ColumnWidth parse(String text) {
    List<String> parts = ListSyntax.split(text, ":");
    if (parts.size() != 2 || !parts.get(1).matches("\\d{1,9}")) {
      throw new UsageException(
          "--widths: %s is not NAME:WIDTH; write it as id:3,name:8, and give types with --types"
              .formatted(Messages.quote(text)));
    }
    return new ColumnWidth(ListSyntax.unquote(parts.get(0)), Integer.parseInt(parts.get(1)));
  }

  public static List<String> namesOf(List<ColumnWidth> widths) {
    return widths.stream().map(ColumnWidth::name).toList();
  }

  /** As {@link #parseAll} takes it. */
  public String text() {
    return ListSyntax.quote(name) + ":" + characters;
  }
}
