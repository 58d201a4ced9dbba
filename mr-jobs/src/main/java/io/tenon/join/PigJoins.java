package io.tenon.join;

import io.tenon.format.SpecText;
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
        ? "--mode " + SpecText.spelling(mode) + " --strategy " + SpecText.spelling(strategy)
        : null;
  }
}
