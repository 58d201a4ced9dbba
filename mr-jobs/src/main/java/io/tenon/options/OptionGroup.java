package io.tenon.options;

import io.tenon.codegen.Spec;
import io.tenon.spec.Verb;

/**
 * The kinds of option. A spec declares its own, and those that are part of no spec are declared
 * here.
 */
public enum OptionGroup {
  /** Those of one command's spec. */
  OWN,
  GATE,
  /** With two inputs, these also exist as --left-NAME and --right-NAME. */
  READING,
  @Spec.Option(
      value = "csv|table",
      help =
          "How to print rows. By default a terminal gets a table of the first 40, and anything else"
              + " gets CSV",
      name = "format",
      choices = {"csv", "table"})
  WRITING,
  /** The writing options that shape the text. */
  TEXT,
  @Spec.Option(
      value = "FILE",
      help = "Write the status, the row counts and the times to FILE, as JSON",
      name = "stats")
  @Spec.Option(
      help = "Print how the inputs would be read and how the job would run, and stop",
      name = "explain")
  @Spec.Option(
      value = "job|pig|oozie",
      help = "Print the command as a job file, a Pig script or an Oozie workflow, and stop",
      name = "emit",
      choices = {"job", "pig", "oozie"})
  @Spec.Option(help = "Print no summary and no progress, only errors", name = "quiet", letter = "q")
  @Spec.Option(help = "Also print Hadoop's log, and stack traces", name = "verbose")
  @Spec.Option(help = "Print the command's help", name = "help", letter = "h")
  RUNNING,
  @Spec.Option(
      value = "NAME",
      help = "The context whose values become the defaults",
      name = "context")
  @Spec.Option(help = "Import the sorts and joins of a job that has obstacles", name = "partial")
  IMPORT,
  @Spec.Option(
      value = "left|right",
      help = "The side of the join that the loader reads",
      name = "side",
      choices = {"left", "right"})
  @Spec.Option(
      help = "Give fields the types of --schema or --types, although the loader has keys",
      name = "typed")
  @Spec.Option(
      help = "Put all of a row's columns into one field, which Pig moves faster",
      name = "packed")
  PIG;

  boolean isFor(Verb verb, Option option) {
    return switch (this) {
      case OWN -> Option.ownOf(verb).contains(option);
      case IMPORT, PIG -> false;
      default -> option.commands.isEmpty() || option.commands.contains(verb.keyword());
    };
  }
}
