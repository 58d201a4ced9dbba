package io.tenon.join;

import io.tenon.accounts.Strategy;
import io.tenon.columns.Side;
import io.tenon.infer.Sniffer;
import io.tenon.input.SplitInput;
import io.tenon.job.Execution;
import io.tenon.join.merge.MergeJoin;
import io.tenon.join.reduce.HotKeys;
import io.tenon.join.reduce.ReduceJoin;
import io.tenon.join.reduce.Routing;
import io.tenon.join.reduce.UserPartitioner;
import io.tenon.join.replicated.ReplicatedJoin;
import io.tenon.join.rules.JoinJob;
import io.tenon.join.rules.JoinRules;
import io.tenon.runtime.MemoryExceededException;
import io.tenon.shuffle.EntryBuffer;
import io.tenon.spec.JoinSpec;
import io.tenon.spec.JoinStrategy;
import io.tenon.spec.Match;
import io.tenon.text.ListSyntax;
import io.tenon.text.Messages;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Chooses how a join runs. */
record StrategyChoice(JoinSpec spec, JoinRules rules, List<Sniffer> sniffers, Execution execution) {

  /**
   * A right side this small is the table even if the left is smaller, since that keeps the left's
   * order.
   */
  private static final long ALWAYS_RIGHT_BYTES = 8 << 20;

  /** One-to-one looks every left row up twice, which in a larger table is slower than a shuffle. */
  private static final long MAX_ONE_TO_ONE_BYTES = 64 << 20;

  private static final int USUAL_KEY_BYTES = 12;

  /** {@code streamed} is the side whose mappers write the result, if any. */
  private List<SplitInput> split(@Nullable Side streamed) {
    return List.of(
        execution.split(sniffers.get(0).input(), 0, streamed == Side.LEFT),
        execution.split(sniffers.get(1).input(), 1, streamed == Side.RIGHT));
  }

  JoinJob choose() throws IOException {
    JoinStrategy asked = spec.strategy();
    String forced = "--strategy asks for it";
    boolean shuffles = asked == JoinStrategy.REDUCE || asked == JoinStrategy.SKEWED;
    if (spec.hashRatio() != JoinSpec.DEFAULT_HASH_RATIO
        && (shuffles || asked == JoinStrategy.MERGE)) {
      execution.notice(
          "--hash-ratio does not apply to --strategy "
              + ListSyntax.keyword(asked)
              + ", which replicates nothing");
    }
    JoinJob plan =
        switch (asked) {
          case REDUCE, SKEWED -> shuffled(forced);
          case MERGE -> MergeJoin.plan(rules, split(null), sniffers, forced, execution);
          case REPLICATED -> replicated(forced);
          case AUTO -> automatic();
        };
    if (spec.running().reducers() != null && !(plan instanceof ReduceJoin)) {
      execution.notice(
          "--reducers does not apply to a "
              + plan.strategy().name()
              + " join, whose rows are not shuffled");
    }
    return plan;
  }

  private JoinJob automatic() throws IOException {
    if (spec.partitioner() != null) {
      return shuffled("--partitioner chooses reducers");
    }
    if (execution.setbacks().has(MemoryExceededException.class)) {
      return shuffled("the replicated table turned out not to fit");
    }
    Side side = tableSide();
    String table =
        "the "
            + ListSyntax.keyword(side)
            + " side's table, about "
            + Messages.size(tableBytes(side));
    if (spec.match() == Match.ONE_TO_ONE
        && !spec.keepOrder()
        && tableBytes(side) > MAX_ONE_TO_ONE_BYTES) {
      return shuffled(table + ", is too large to be probed twice for --match one-to-one");
    }
    String limit = " in the " + Messages.size(tableLimit()) + " that --hash-ratio allows";
    return tableBytes(side) <= tableLimit()
        ? replicated(table + ", fits" + limit)
        : shuffled(table + ", does not fit" + limit);
  }

  /**
   * Left rows in the table would leave in the right's order, and meet the right's rows in several
   * tasks.
   */
  private Side tableSide() {
    boolean leftAllowed = spec.match() == Match.ALL && !spec.keepOrder() && spec.asOf() == null;
    long right = tableBytes(Side.RIGHT);
    boolean rightIsSmall = right <= Math.min(ALWAYS_RIGHT_BYTES, tableLimit());
    return leftAllowed && !rightIsSmall && tableBytes(Side.LEFT) < right ? Side.LEFT : Side.RIGHT;
  }

  private long tableBytes(Side side) {
    Sniffer sniffer = sniffers.get(side.index());
    long text = sniffer.input().textBytes();
    return text + text / sniffer.meanRowBytes() * EntryBuffer.footprintOf(USUAL_KEY_BYTES);
  }

  private long tableLimit() {
    return execution.resources().tableBytes(spec.hashRatio());
  }

  private JoinJob replicated(String reason) {

    return new ReplicatedJoin(
        new ReplicatedJoin.Spec(rules, tableSide(), tableLimit(), 1, Map.of()),
        split(tableSide().other()),
        new Strategy("replicated", reason));
  }

  /** Reduce-side, and skewed if that is asked for or the sample shows hot keys. */
  private JoinJob shuffled(String reason) throws IOException {
    List<SplitInput> inputs = split(null);
    long leftBytes = inputs.get(0).input().textBytes();
    long rightBytes = tableBytes(Side.RIGHT);
    int reducers = execution.resources().reducers(leftBytes + rightBytes);
    // Only the right side of a bucket is held in memory.
    int buckets = execution.resources().buckets(rightBytes, reducers);
    boolean forced = spec.strategy() == JoinStrategy.SKEWED;
    // One-to-one must see a key's left rows in order, and gives no more rows than it gets. As-of
    // has no one task that meets every right row in use.
    boolean samplesHotKeys =
        spec.match() != Match.ONE_TO_ONE
            && spec.asOf() == null
            && (forced || (spec.strategy() == JoinStrategy.AUTO && spec.partitioner() == null));
    List<byte[]> hotKeys =
        samplesHotKeys
            ? HotKeys.sample(inputs.get(0), rules, reducers, forced, execution.conf())
            : List.of();
    Routing routing = new Routing(buckets, reducers, hotKeys, spec.partitioner());
    if (spec.partitioner() != null) {
      new UserPartitioner(spec.partitioner(), reducers, execution.conf())
          .requireKeysStayTogether(rules.keys(), sniffers);
    }
    String spread =
        samplesHotKeys
            ? ", and the sample shows " + Messages.count(hotKeys.size(), "hot key")
            : ", but --match one-to-one spreads no key";
    boolean skewed = forced || !hotKeys.isEmpty();
    Strategy strategy = new Strategy(skewed ? "skewed" : "reduce", reason + (skewed ? spread : ""));
    return new ReduceJoin(rules, inputs, routing, strategy);
  }
}
