package io.tenon.narrative;

import java.util.List;

/** A piece of a {@link Narrative}. All its text is {@link SafeText}. */
public sealed interface Passage {
  /** It starts a section. */
  record Heading(String text) implements Passage {
    public Heading {
      text = SafeText.of(text);
    }
  }

  /** It starts a part of a section. */
  record Subheading(String text) implements Passage {
    public Subheading {
      text = SafeText.of(text);
    }
  }

  /** A sentence or a few. */
  record Paragraph(String text) implements Passage {
    public Paragraph {
      text = SafeText.of(text);
    }
  }

  /** An item of a list, in the summary's words. */
  record Remark(String text) implements Passage {
    public Remark {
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
}
