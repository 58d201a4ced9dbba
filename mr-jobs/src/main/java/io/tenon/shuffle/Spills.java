package io.tenon.shuffle;

/**
 * When and where a task spills.
 *
 * @param budgetBytes what one bucket or one key's rows may take in memory
 * @param onSpill hears of each run that is written
 * @param onProgress hears that a long spill or merge is alive
 */
public record Spills(
    long budgetBytes, java.nio.file.Path folder, Runnable onSpill, Runnable onProgress) {
  /** Divides the budget, for one of several things that are in memory at once. */
  public Spills share(int divisor) {
    return new Spills(budgetBytes / divisor, folder, onSpill, onProgress);
  }
}
