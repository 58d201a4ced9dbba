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
      help = "For standard output; a terminal gets the table",
      name = "format",
      choices = {"csv", "table"})
  WRITING,
  /** The writing options that shape the text. */
  TEXT,
  @Spec.Option(value = "FILE", help = "Write status, row counts and times as JSON", name = "stats")
  @Spec.Option(help = "Print dialects, key types and the plan; run nothing", name = "explain")
  @Spec.Option(
      value = "job|pig|oozie",
      help = "Print the command in that form; run nothing",
      name = "emit",
      choices = {"job", "pig", "oozie"})
  @Spec.Option(help = "Print only errors", name = "quiet", letter = "q")
  @Spec.Option(help = "Print Hadoop's log and stack traces", name = "verbose")
  @Spec.Option(help = "Print this", name = "help", letter = "h")
  RUNNING,
  @Spec.Option(
      value = "NAME",
      help = "The context whose values become the defaults",
      name = "context")
  IMPORT,
  @Spec.Option(
      value = "left|right",
      help = "The side of the join that a Pig loader reads",
      name = "side",
      choices = {"left", "right"})
  @Spec.Option(help = "A Pig loader with keys gives the types of its schema", name = "typed")
  @Spec.Option(help = "A Pig loader gives all of a row's columns in one field", name = "packed")
  PIG;

  boolean isFor(Verb verb, Option option) {
    return switch (this) {
      case OWN -> Option.ownOf(verb).contains(option);
      case IMPORT, PIG -> false;
      default -> option.commands.isEmpty() || option.commands.contains(verb.keyword());
    };
  }
}
