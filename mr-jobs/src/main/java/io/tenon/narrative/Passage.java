package io.tenon.narrative;

import java.util.List;

/** A piece of a {@link Narrative}. All its text is {@link SafeText}. */
public sealed interface Passage {
  /** What a {@link Text} is for. */
  enum Role {
    HEADING,
    SUBHEADING,
    PARAGRAPH,
    /** An item of a list, in the summary's words. */
    REMARK
  }

  /** A heading, a sentence or a few. */
  record Text(Role role, String text) implements Passage {
    public Text {
      text = SafeText.of(text);
    }
  }

  /** A short label, and a text of any length. */
  record Fact(String label, String text) implements Passage {
    public Fact {
      label = SafeText.of(label);
      text = SafeText.of(text);
    }
  }

  /** Lines for a shell. */
  record Listing(List<String> lines) implements Passage {
    public Listing {
      lines = lines.stream().map(SafeText::of).toList();
    }
  }

  /** Its {@code total} is a last row that the others add up to, or is empty. */
  record Table(List<String> header, List<List<Cell>> rows, List<Cell> total) implements Passage {
    public Table {
      header = header.stream().map(SafeText::of).toList();
    }

    public boolean holdsFigures(int column) {
      return rows.stream().anyMatch(row -> row.get(column) instanceof Cell.Figure);
    }
  }

  static Passage heading(String text) {
    return new Text(Role.HEADING, text);
  }

  static Passage subheading(String text) {
    return new Text(Role.SUBHEADING, text);
  }

  static Passage paragraph(String text) {
    return new Text(Role.PARAGRAPH, text);
  }

  static Passage remark(String text) {
    return new Text(Role.REMARK, text);
  }
}
