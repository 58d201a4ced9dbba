package io.tenon.spec;

import io.tenon.codegen.Spec;
import io.tenon.text.ListSyntax;
import io.tenon.text.Messages;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * {@code tenon join}.
 *
 * @param partitioner the name of a user's {@code Partitioner<Text, Text>}
 */
@Spec(group = "OWN")
public record JoinSpec(
    InputSpec left,
    InputSpec right,
    @Spec.Option(
            value = "KEYS",
            help = "The columns that must be equal: id, or client_id=id:num",
            syntax = "keyPairs")
        List<KeySpec> on,
    @Spec.Option(
            value = "KEY",
            help =
                "Give each left row the right row that was in force at its date or number:"
                    + " day=valid_from:date",
            syntax = "nearKey")
        @Nullable NearKey asOf,
    @Spec.Option(
            value = "MODE",
            help = "Which rows to write: inner (the default), left, right, full, semi or anti")
        @Spec.Default("JoinMode.INNER")
        JoinMode mode,
    @Spec.Option(
            value = "WHICH",
            help =
                "Which right rows to use if a key repeats: all (the default), first, last, unique"
                    + " or one-to-one")
        @Spec.Default("Match.ALL")
        Match match,
    @Spec.Option(
            help =
                "Take rows whose keys are null for equal, so that they match or count as"
                    + " duplicates")
        boolean nullsMatch,
    @Spec.Option(value = "OUT", help = "Write the left rows that have no partner to OUT")
        @Nullable String rejects,
    @Spec.Option(
            value = "LIST",
            help = "Choose and rename the columns of --rejects, as --select does")
        @Nullable String rejectsSelect,
    @Spec.Option(value = "OUT", help = "Write the right rows that have no partner to OUT")
        @Nullable String rightRejects,
    @Spec.Option(
            value = "OUT",
            help = "Write the rows that lose to another row to OUT, such as duplicates")
        @Nullable String dropped,
    @Spec.Option(value = "TEXT", help = "Put TEXT before the names of the right input's columns")
        String rightPrefix,
    @Spec.Option(help = "Write the rows in the left input's order, and unmatched right rows last")
        boolean keepOrder,
    @Spec.Option(
            value = "NAME",
            help =
                "How to run the join: auto (the default), replicated, reduce, skewed or merge. All"
                    + " give the same rows")
        @Spec.Default("JoinStrategy.AUTO")
        JoinStrategy strategy,
    @Spec.Option(
            value = "R",
            help =
                "The share of a task's memory that the table of a replicated join may take. By"
                    + " default 0.5",
            syntax = "ratio")
        @Spec.Default("JoinSpec.DEFAULT_HASH_RATIO")
        double hashRatio,
    @Spec.Option(
            value = "CLASS",
            help = "Your own Hadoop Partitioner, which chooses the reducer for each row")
        @Nullable String partitioner,
    @Spec.Option(
            value = "LIST",
            help = "Choose and rename the result's columns: 'id,name as client'")
        @Nullable String select,
    @Spec.Option(
            value = "COLUMN",
            help =
                "Add up a column, and show how much of it was matched, unmatched and so on. Write"
                    + " LEFT=RIGHT if two inputs name it differently",
            name = "total",
            adds = true)
        List<Total> totals,
    @Spec.Default("OutputSpec.STANDARD_OUTPUT") OutputSpec output,
    @Spec.Default("Gates.NONE") Gates gates,
    @Spec.Default("RunSpec.DEFAULTS") RunSpec running)
    implements JobSpec {
  public static final double DEFAULT_HASH_RATIO = 0.5;

  public JoinSpec {
    Checks.given(
        left, right, on, mode, match, rightPrefix, strategy, totals, output, gates, running);
    gates.requireApplicable(output, /* matches= */ true, /* compares= */ false);
    left = Checks.side(left, "left-");
    right = Checks.side(right, "right-");
    if (on.isEmpty() && asOf == null) {
      throw Checks.missing("join", "--on KEYS");
    }
    if (asOf != null) {
      requireFitsAsOf(asOf, mode, match, strategy);
      if (partitioner != null) {
        throw new UsageException("--as-of does not work with --partitioner");
      }
    }
    on = List.copyOf(on);
    totals = List.copyOf(totals);
    Checks.notEmpty("--rejects", rejects);
    Checks.notEmpty("--rejects-select", rejectsSelect);
    if (rejectsSelect != null && rejects == null) {
      throw new UsageException("--rejects-select needs --rejects OUT");
    }
    Checks.notEmpty("--right-rejects", rightRejects);
    Checks.notEmpty("--dropped", dropped);
    Checks.notEmpty("--select", select);
    Checks.notEmpty("--partitioner", partitioner);
    if (!(hashRatio >= 0 && hashRatio <= 1)) {
      throw new UsageException("--hash-ratio " + hashRatio + " is not a number from 0 to 1");
    }
    if (partitioner != null && strategy != JoinStrategy.AUTO && strategy != JoinStrategy.REDUCE) {
      throw new UsageException(
          "--partitioner cannot apply to --strategy %s, which places rows itself; use --strategy reduce"
              .formatted(ListSyntax.keyword(strategy)));
    }
  }

  private static void requireFitsAsOf(
      NearKey asOf, JoinMode mode, Match match, JoinStrategy strategy) {
    KeySpec key = asOf.key();
    if (asOf.sums()
        || key.descending()
        || key.nullsFirst()
        || !List.of(KeyType.UNTYPED, KeyType.NUM, KeyType.DATE).contains(key.type())
        || (asOf.tolerance() != null && !asOf.tolerance().isSymmetric())) {
      throw new UsageException(
          "--as-of "
              + Messages.quote(asOf.text())
              + " is not a key of dates or numbers with at most an age, such as day=from:date~7d");
    }
    String other =
        mode.keepsUnmatchedRight()
            ? "--mode "
                + ListSyntax.keyword(mode)
                + "; --right-rejects has the right rows that were not used"
            : match == Match.ONE_TO_ONE
                ? "--match one-to-one; tenon reconcile pairs rows within a tolerance"
                : strategy == JoinStrategy.SKEWED || strategy == JoinStrategy.MERGE
                    ? "--strategy " + ListSyntax.keyword(strategy) + "; use replicated or reduce"
                    : null;
    if (other != null) {
      throw new UsageException("--as-of does not work with " + other);
    }
  }

  public static Builder builder(InputSpec left, InputSpec right) {
    return new Builder().left(left).right(right);
  }

  @Override
  public Verb verb() {
    return Verb.JOIN;
  }

  @Override
  public List<InputSpec> inputs() {
    return List.of(left, right);
  }

  /** It has a method for each option. */
  public static final class Builder extends JoinSpecBuilder implements JobSpec.Builder<Builder> {
    private Builder() {}

    public Builder asOf(String key) {
      return asOf(NearKey.parse(key, "--as-of"));
    }
  }
}
