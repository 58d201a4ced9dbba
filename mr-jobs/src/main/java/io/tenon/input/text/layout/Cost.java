package io.tenon.input.text.layout;

/** What speaks against a {@link Candidate}, and how much. */
enum Cost {
  /** The header lacks all the names that options refer to. */
  MISSING_NAMES(100_000),
  /** For each row of another width or with broken quotes. */
  MISFIT(4),
  /** For each line that another usual delimiter would cut further, if most are such. */
  STRAY_DELIMITER(8),
  /** The file's extension stands for another delimiter. */
  AGAINST_EXTENSION(4),
  /** The lines have a rare delimiter or single quotes, which this reading leaves in the values. */
  STRAY_MARKS(6),
  /** This reading takes those, though values may well hold them. */
  DOUBTFUL_MARKS(6),
  /** For each line above the table. */
  SKIPPED_TITLE(1),
  /** For each that fills the table's columns; it counts twice unless a gap follows. */
  SKIPPED_FULL_LINE(6),
  /** For each that reads as a row. */
  SKIPPED_ROW(6),
  /** For each line above more than a few of those, or above a long run of like lines. */
  SKIPPED_TABLE(20),
  /** It has no header, or one that nothing proves. */
  UNPROVEN(3),
  HEADER_LIKE_ROWS(10),
  /** The header has more names than the rows have fields, or one fewer, or a column has none. */
  UNEVEN_HEADER(2),
  /** The header is a remark, names half the columns at most, or is a # line with too many. */
  TITLE_AS_HEADER(8),
  /** The first row has words above numbers or dates. */
  HEADER_AS_ROW(10),
  /** For each such row below the first line, before the first that has values. */
  NAMES_AS_ROW(6),
  /** A line of names stands apart among the first rows. */
  HEADER_BELOW(30),
  /** The first row has only words, and nothing says that the header could be missing. */
  WORDS_AS_ROW(5);

  /** A candidate wins if every other costs so much more. */
  static final int MARGIN = 4;

  final int weight;

  Cost(int weight) {
    this.weight = weight;
  }
}
