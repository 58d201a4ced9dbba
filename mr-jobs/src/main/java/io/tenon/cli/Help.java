package io.tenon.cli;

import io.tenon.options.Option;
import io.tenon.options.OptionGroup;
import io.tenon.spec.Verb;
import io.tenon.text.ListSyntax;
import java.util.List;
import java.util.stream.Stream;

/** The text of {@code --help}. */
final class Help {
  static final String OVERVIEW =
      """
      Tenon joins, reconciles, compares, sorts and partitions tables of any size, and accounts for every row.

      Usage:
        tenon describe INPUT...
        tenon join LEFT RIGHT --on KEYS [-o OUT]
        tenon reconcile LEFT RIGHT --rule KEYS [--rule KEYS]... [-o OUT]
        tenon diff LEFT RIGHT [--on KEYS] [-o OUT]
        tenon sort INPUT... --by KEYS [--limit N [--per KEYS]] [-o OUT]
        tenon partition INPUT... (--parts N | --max-rows N | --method value) [--by KEYS] -o OUT
        tenon cat INPUT... [-o OUT]
        tenon run JOBFILE [--param NAME=VALUE]...
        tenon import JOB.item [--context NAME] [--partial] [-o FOLDER/]
        tenon pig PIG-ARGUMENTS...
        tenon completion bash|zsh

      Examples:
        tenon describe export.csv
        tenon join orders.csv clients.csv --on client_id=id --rejects unknown.csv
        tenon reconcile ledger.csv bank.csv --rule 'invoice=ref,amount:num~0.01' --total amount
        tenon diff monday.csv tuesday.csv --on id
        tenon sort sales.csv --by amount:num:desc,name -o ranked.xlsx
        tenon partition events/ --parts 6 --by user -o parts/events.csv
        tenon cat 'sales-*.csv' --where 'amount>=100' --select id,amount -o large.xlsx

      tenon COMMAND --help describes a command's options, and tenon help options those that all share.
      Exit status: 0 done, 1 bad data or a failed job, 2 a wrong call, 3 a limit such as --min-rows was missed.
      """;

  private static final String RUN =
      """
      Usage: tenon run JOBFILE [--param NAME=VALUE]... [OPTION]...

      Runs a command that is stored as a UTF-8 properties file. Its keys are the option names, plus
      command, input (or left and right) and output. ${name} and ${name:-default} are filled from
      --param. Options given here take the place of the file's. --emit job prints a command's job file.

      Example:
        command=sort
        input=${day}/sales.csv
        by=amount:num:desc
        output=${day}/ranked.csv
      """;

  private static final String IMPORT =
      """
      Usage: tenon import JOB.item [--context NAME] [--partial] [-o FOLDER/]

      Prints a Talend job as a job file for tenon run, and says where the result can differ from
      Talend's. It covers tMap, tJoin, tSortRow, tFSJoin and tPigJoin, with their files and filters.
      Paths and context variables become parameters. What cannot be imported is listed, and nothing
      is written.

      Options:
        --context NAME               The context whose values become the defaults
        --partial                    Import the sorts and joins of a job that has obstacles
        -o, --output FOLDER/         Write numbered job files, and print the commands that run them
      """;

  private static final String INPUTS =
      """

      An input is a file, a folder, a quoted glob, or - for standard input. A file holds text, which may
      be compressed, or Parquet. a.zip#FILE and a.xlsx#SHEET name a part of one.
      """;

  private static final String KEYS =
      """
      KEYS are separated by commas: COLUMN%s[:TYPE][:asc|:desc][:nulls-first|:nulls-last]
        Types: alpha, utf16, text, nocase, loose, natural, locale(TAG), num, date[(PATTERN)], boolean
      """;

  private static final String ONE_SIDE =
      "A reading option applies to both inputs. For one, put left- or right- first: --right-decimal"
          + " ,\n";

  private Help() {}

  /** Gives the overview for a word that has no help of its own. */
  static String of(String command) {
    Verb verb = ListSyntax.constant(Verb.values(), command);
    return switch (command) {
      case "options" -> ofSharedOptions();
      case "run" -> RUN;
      case "import" -> IMPORT;
      default -> verb == null ? OVERVIEW : of(verb);
    };
  }

  private static String of(Verb verb) {
    return introduction(verb)
        + INPUTS
        + (verb == Verb.CAT || verb == Verb.DESCRIBE
            ? ""
            : KEYS.formatted(verb.hasSides() ? "[=RIGHT_COLUMN]" : ""))
        + OptionList.described(
            "Options",
            Stream.concat(
                    Option.ownOf(verb).stream(),
                    Stream.of(Option.OUTPUT, Option.OVERWRITE, Option.BAD_ROWS, Option.REPORT))
                .toList())
        + "\nIt also takes these, which tenon help options describes:\n"
        + OptionList.named(
            "Gates",
            shared(OptionGroup.GATE).stream().filter(gate -> gate.isTakenBy(verb)).toList())
        + OptionList.named("Reading", shared(OptionGroup.READING))
        + OptionList.named("Writing", shared(OptionGroup.WRITING, OptionGroup.TEXT))
        + OptionList.named("Running", shared(OptionGroup.RUNNING))
        + (verb.hasSides() ? ONE_SIDE : "");
  }

  private static String ofSharedOptions() {
    return "These options are for all commands. tenon COMMAND --help describes a command's own.\n"
        + OptionList.described("Reading", shared(OptionGroup.READING))
        + ONE_SIDE
        + OptionList.described("Writing", shared(OptionGroup.WRITING, OptionGroup.TEXT))
        + OptionList.described(
            "Gates, which hold the result back and give exit status 3", shared(OptionGroup.GATE))
        + OptionList.described("Running", shared(OptionGroup.RUNNING))
        + "Hadoop's -D, -conf, -fs, -libjars and -files work too.\n";
  }

  private static List<Option> shared(OptionGroup... groups) {
    return Stream.of(groups)
        .flatMap(group -> Stream.of(Option.values()).filter(option -> option.group == group))
        .toList();
  }

  private static String introduction(Verb verb) {
    return switch (verb) {
      case JOIN ->
          """
          Usage: tenon join LEFT RIGHT --on KEYS [-o OUT] [OPTION]...

          Joins the rows of two inputs whose keys are equal. A key without a type is text: 007 is not 7.

          Examples:
            tenon join orders.csv clients.csv --on client_id=id
            tenon join orders.csv clients.csv --on client_id=id:num --rejects unknown.csv -o known.csv
            tenon join old.csv new.csv --on first:nocase,last:nocase --mode anti
            tenon join sales.csv rates.csv --on currency --as-of day=valid_from:date
          """;
      case RECONCILE ->
          """
          Usage: tenon reconcile LEFT RIGHT --rule 'KEYS [as NAME]'... [-o OUT] [OPTION]...
          Pairs rows by several rules in turn, and uses each row once. A row with two possible partners
          stays open. A rule needs one key that must be equal. Its other keys may end in:
            :num~0.01  :num~0.5%  :date~3d   a tolerance; times take d, h, m or s
            :num~-2.50..0  :date~0..3d       the range in which right minus left must lie
            :sum  :sum~0.01                  match all rows that share the other keys, if their sums agree
          Example:
            tenon reconcile ledger.csv bank.csv --total amount=paid --rejects open.csv \\
              --rule 'invoice=ref,amount=paid:num as exact' \\
              --rule 'client:nocase,amount=paid:num,due=day:date~0..3d as late'
          """;
      case DIFF ->
          """
          Usage: tenon diff LEFT RIGHT [--on KEYS] [-o OUT] [OPTION]...

          Lists the rows that have changed or are on one side only, with the columns that differ.
          Without --on, it compares whole rows, in any order.

          Examples:
            tenon diff monday.csv tuesday.csv --on id --ignore updated_at
            tenon diff old.csv new.csv --on id --as 'amt_*:num~0.01,name:nocase' --cells
            tenon diff ledger.csv bank.csv --on ref=Ref --compare sum=Betrag:num --max-differences 0
          """;
      case SORT ->
          """
          Usage: tenon sort INPUT... --by KEYS [-o OUT] [OPTION]...

          Sorts rows. Equal rows keep their order. Numbers and dates sort by value, and nulls last.

          Examples:
            tenon sort sales.csv --by amount:desc,name
            tenon sort 'logs/*.csv.gz' --by 'day:date(dd/MM/yyyy)' -o sorted/
            tenon sort events.csv --by time:desc --limit 1 --per id
            tenon sort big.csv --by id -o big.csv --overwrite
          """;
      case PARTITION ->
          """
          Usage: tenon partition INPUT... (--parts N | --max-rows N | --method value) [--by KEYS] -o OUT [OPTION]...

          Splits rows into several files: by a hash of the keys, in turn, by count or by value.
          -o c.csv writes c_0.csv, c_1.csv, ... or c_EU.csv, c_US.csv, ...

          Examples:
            tenon partition clients.csv --parts 6 --by city,state -o parts/c.csv
            tenon partition sales.csv --by region --method value -o by-region/
            tenon partition events/ --parts 100 --sort time -o parts/e.csv.gz
          """;
      case CAT ->
          """
          Usage: tenon cat INPUT... [-o OUT] [OPTION]...

          Copies rows in their order: to convert, filter, choose columns, or put files end to end.

          Examples:
            tenon cat export.xlsx -o export.csv
            tenon cat sales.csv --where 'amount>=100' --select id,amount
            tenon cat 'months/*.csv' --union --derive 'from=file()' --select '*,from' -o year.csv.gz
          """;
      case DESCRIBE ->
          """
          Usage: tenon describe INPUT... [-o OUT] [OPTION]...

          Prints each column's type, nulls, distinct values, range and commonest values. The summary has
          the layout, the columns that could be a key, and the options that read the file in this way.

          Examples:
            tenon describe export.csv
            tenon describe sales.xlsx --where 'amount<0' --select client,day
            tenon describe events/ -o columns.csv --report columns.html
          """;
    };
  }
}
