package io.tenon.options;

import static java.util.Objects.requireNonNull;

import io.tenon.spec.JoinMode;
import io.tenon.spec.JoinStrategy;
import io.tenon.spec.Match;
import io.tenon.spec.PartitionMethod;
import io.tenon.text.ListSyntax;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Every option, with its help. Its name is the constant's, as in {@code --max-record-size}. */
public enum Option {
  ON(Group.OWN, "KEYS", "The columns to match: id, or id=customer_id:num"),
  MODE(Group.OWN, "MODE", "inner (default), left, right, full, semi or anti"),
  MATCH(Group.OWN, "WHICH", "Of a repeated key: all (default), first, last, unique or one-to-one"),
  NULLS_MATCH(Group.OWN, null, "Let null keys equal each other"),
  REJECTS(Group.OWN, "OUT", "Write the left rows that have no partner"),
  REJECTS_SELECT(Group.OWN, "LIST", "The columns of --rejects, as in --select"),
  RIGHT_REJECTS(Group.OWN, "OUT", "Write the right rows that have no partner"),
  DROPPED(Group.OWN, "OUT", "Write the rows that are passed over"),
  SELECT(Group.OWN, "LIST", "Choose and rename columns: id,name as client"),
  RIGHT_PREFIX(Group.OWN, "TEXT", "Put it before the names of the right's columns"),
  KEEP_ORDER(Group.OWN, null, "Keep the left input's order; right-only rows come last"),
  STRATEGY(Group.OWN, "NAME", "auto (default), replicated, reduce, skewed or merge"),
  HASH_RATIO(Group.OWN, "R", "The share of memory for a replicated table (0.5)"),
  PARTITIONER(Group.OWN, "CLASS", "Your Partitioner<Text, Text> chooses the reducer"),
  COMPARE(Group.OWN, "KEYS", "Compare only these: sum=Betrag:num,name"),
  IGNORE(Group.OWN, "LIST", "Do not compare these columns"),
  ALL(Group.OWN, null, "Write the rows that are the same, too"),
  BY(Group.OWN, "KEYS", "The key columns"),
  LIMIT(Group.OWN, "N", "Keep only the first N rows"),
  PER(Group.OWN, "KEYS", "Keep that many of each group"),
  UNIQUE(Group.OWN, null, "Keep only the first row of each key"),
  PARTS(Group.OWN, "N", "How many files, up to 10000"),
  MAX_ROWS(Group.OWN, "N", "Cut the input into files of N consecutive rows"),
  METHOD(Group.OWN, "NAME", "hash (default with --by), round-robin, or value: a file for each"),
  SORT(Group.OWN, "KEYS", "Sort each file; by default rows keep their order"),

  MAX_UNMATCHED(Group.GATE, "N|P%", "Of the left rows"),
  MAX_DIFFERENCES(Group.GATE, "N|P%", "Changed, one-sided and bad rows; no one-sided column"),
  MAX_BAD_ROWS(Group.GATE, "N|P%", "With --bad-rows"),
  MIN_ROWS(Group.GATE, "N", "In the result"),

  DELIMITER(Group.READING, "TEXT", "Between fields; by default , ; tab or | is detected"),
  DELIMITER_REGEX(Group.READING, "RE", "The same as a regular expression; quoting is off"),
  RECORD_SEPARATOR(Group.READING, "TEXT", "Between records; by default any line end"),
  RECORD_SEPARATOR_REGEX(Group.READING, "RE", "The same as a regular expression"),
  QUOTE(Group.READING, "CHAR|none", "Encloses fields (\")"),
  ESCAPE(Group.READING, "CHAR", "Protects a quote or separator anywhere, as in Hive and MySQL"),
  QUOTE_ESCAPE(Group.READING, "CHAR", "Protects a quote inside quotes only, as in Spark"),
  COMMENT(Group.READING, "PREFIX", "Skip the lines that start with it"),
  HEADER(Group.READING, "N", "Record N names the columns; 0 for none. By default it is found"),
  SKIP(Group.READING, "N", "Skip so many records after the header (0)"),
  ROW_NAMES(Group.READING, null, "The first column has no name, as R writes it"),
  REPEATED_HEADER(Group.READING, "skip|keep", "What a row that equals the header is"),
  FOOTER(Group.READING, "N", "Records after the data (0)"),
  SCHEMA(Group.READING, "SPEC|@FILE", "Names and types: id:int,name,born:date(dd/MM/yyyy)"),
  TYPES(Group.READING, "SPEC", "Types for some columns, by name: day:date(dd/MM/yyyy),n:int"),
  ENCODING(Group.READING, "NAME", "UTF-8, unless there is a byte-order mark"),
  NULL(Group.READING, "TEXT", "Another spelling of null, besides \\N; may be repeated"),
  DECIMAL(Group.READING, "CHAR", "The decimal mark, . or , (from the whole column)"),
  PAD_SHORT_ROWS(Group.READING, null, "Missing last fields are null"),
  CUT_LONG_ROWS(Group.READING, null, "Leave out the fields past the last column"),
  KEEP_BLANK_ROWS(Group.READING, null, "Blank rows are data"),
  EMPTY_LINES(
      Group.READING, "keep|skip", "Only a line with no characters is blank; keep or skip it"),
  MERGED(Group.READING, "fill|once", "Whether a number that is merged downwards is in each row"),
  MAX_RECORD_SIZE(Group.READING, "SIZE", "Refuse longer records (8m)"),

  OUTPUT(Group.WRITING, "OUT", "A file (.csv, .csv.gz, .xlsx#SHEET), a folder/, or - (default)"),
  OVERWRITE(Group.WRITING, null, "Replace existing outputs once the job has succeeded"),
  KEEP_PREAMBLE(Group.WRITING, null, "Write the lines above the input's header back"),
  DROP_PREAMBLE(Group.WRITING, null, "Leave them out even where the output replaces the input"),
  BAD_ROWS(Group.WRITING, "FILE", "Set bad rows aside in this file, instead of failing"),
  FORMAT(Group.WRITING, "csv|table", "For standard output; a terminal gets the table"),
  SHEET(Group.WRITING, "NAME", "The sheet of an .xlsx output"),
  OUT_DELIMITER(Group.TEXT, "TEXT", "By default the first input's"),
  OUT_RECORD_SEPARATOR(Group.TEXT, "TEXT", "By default \\n"),
  OUT_QUOTE(Group.TEXT, "CHAR|none", "By default \", or none after --quote none"),
  OUT_ESCAPE(Group.TEXT, "CHAR", "Protects a quote; by default quotes are doubled"),
  QUOTE_ALL(Group.TEXT, null, "Quote every field"),
  BARE_HEADER(Group.TEXT, null, "With --quote-all, quote only the names that need it"),
  OUT_NULL(Group.TEXT, "TEXT", "Spell every null like this; by default each stays as it came"),
  OUT_ENCODING(Group.TEXT, "NAME", "By default UTF-8"),
  BOM(Group.TEXT, null, "Start with a byte-order mark, as Excel likes"),
  NO_OUT_HEADER(Group.TEXT, null, "Write no header"),

  THREADS(Group.RUNNING, "N", "By default all cores"),
  MEMORY(Group.RUNNING, "SIZE", "By default a quarter of the machine's"),
  REDUCERS(Group.RUNNING, "N", "By default from the input's size"),
  SPLIT_SIZE(Group.RUNNING, "SIZE", "Input for one map task; by default from the input's size"),
  SORT_BUFFER(Group.RUNNING, "SIZE", "Memory for one bucket of rows before it spills"),
  TEMP_DIR(Group.RUNNING, "DIR", "For scratch files, which are removed at the end"),
  STATS(Group.RUNNING, "FILE", "Write status, row counts and times as JSON"),
  EXPLAIN(Group.RUNNING, null, "Print dialects, key types and the plan; run nothing"),
  EMIT(Group.RUNNING, "job|pig|oozie", "Print the command in that form; run nothing"),
  QUIET(Group.RUNNING, null, "Print only errors"),
  VERBOSE(Group.RUNNING, null, "Print Hadoop's log and stack traces"),
  HELP(Group.RUNNING, null, "Print this"),

  CONTEXT(Group.IMPORT, "NAME", "The context whose values become the defaults"),

  SIDE(Group.PIG, "left|right", "The side of the join that a Pig loader reads"),
  TYPED(Group.PIG, null, "A Pig loader with keys gives the types of its schema");

  public enum Group {
    /** Each {@link Verb} lists those that it takes of these two groups. */
    OWN,
    GATE,
    /** With two inputs, these also exist as --left-NAME and --right-NAME. */
    READING,
    WRITING,
    /** The writing options that shape the text. */
    TEXT,
    RUNNING,
    IMPORT,
    PIG;

    public boolean isShared() {
      return this == READING || this == WRITING || this == TEXT || this == RUNNING;
    }
  }

  public final Group group;

  /** What the help calls its value; null for a flag. */
  public final @Nullable String valueName;

  public final String help;

  Option(Group group, @Nullable String valueName, String help) {
    this.group = group;
    this.valueName = valueName;
    this.help = help;
  }

  /** Whether it says how the command line reports on a job, and so is part of no spec. */
  boolean isForConsole() {
    return List.of(FORMAT, STATS, EXPLAIN, QUIET, VERBOSE).contains(this);
  }

  boolean isOutput() {
    return this == BAD_ROWS || "OUT".equals(valueName);
  }

  /** Its one-letter form, if it has one. */
  public @Nullable String letter() {
    return this == OUTPUT ? "o" : this == HELP ? "h" : this == QUIET ? "q" : null;
  }

  /** The values that it takes; none if they are not a fixed few. */
  public List<String> choices() {
    return switch (this) {
      case MODE -> spellings(JoinMode.values());
      case MATCH -> spellings(Match.values());
      case STRATEGY -> spellings(JoinStrategy.values());
      case METHOD ->
          spellings(PartitionMethod.HASH, PartitionMethod.ROUND_ROBIN, PartitionMethod.VALUE);
      case REPEATED_HEADER, MERGED, EMPTY_LINES, FORMAT, EMIT, SIDE ->
          List.of(requireNonNull(valueName).split("\\|", -1));
      default -> List.of();
    };
  }

  private static List<String> spellings(Enum<?>... choices) {
    return Stream.of(choices).map(ListSyntax::spelling).toList();
  }

  public boolean takesPath() {
    return isOutput() || this == STATS || this == TEMP_DIR;
  }

  public boolean isFlag() {
    return valueName == null;
  }

  public String spelling() {
    return ListSyntax.spelling(this);
  }
}
