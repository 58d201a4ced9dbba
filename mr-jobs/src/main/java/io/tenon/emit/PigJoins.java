package io.tenon.emit;

import io.tenon.spec.JoinMode;
import io.tenon.spec.JoinStrategy;
import io.tenon.text.ListSyntax;
import org.jspecify.annotations.Nullable;

/** Which of Tenon's joins Pig can do. */
public final class PigJoins {
  private PigJoins() {}

  /** Names the combination if Pig cannot do it; else null. */
  public static @Nullable String obstacle(JoinMode mode, JoinStrategy strategy) {
    boolean lacking =
        (strategy == JoinStrategy.REPLICATED && mode.keepsUnmatchedRight())
            || (strategy == JoinStrategy.MERGE && !mode.pairsRows());
    return lacking
        ? "--mode " + ListSyntax.spelling(mode) + " --strategy " + ListSyntax.spelling(strategy)
        : null;
  }
}
