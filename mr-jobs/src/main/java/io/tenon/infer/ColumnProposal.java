package io.tenon.infer;

import io.tenon.key.Key;
import io.tenon.key.ValueFormat;
import io.tenon.key.spelling.ColumnEvidence;
import io.tenon.key.spelling.Spelling;
import io.tenon.spec.BadInputException;
import io.tenon.spec.KeyType;
import io.tenon.text.Messages;
import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The reading that some of a column's values give, and what they leave open. */
public final class ColumnProposal implements Serializable {
  private static final long serialVersionUID = 1;

  final ColumnGuess guess;
  final ColumnEvidence seen;
  final ColumnGuess.Verdict verdict;

  ColumnProposal(ColumnGuess guess, ColumnEvidence seen) {
    this.guess = guess;
    this.seen = seen;
    verdict = guess.judge(seen);
  }

  /** How a column with a type was read, if its values chose more than the usual. */
  public Optional<String> remark() {
    boolean usual =
        guess.type() == KeyType.UNTYPED || List.of("", ".").contains(verdict.format().notation());
    return usual
        ? Optional.empty()
        : Optional.of(
            "read "
                + Messages.quote(guess.name())
                + " of "
                + guess.inputName()
                + " as "
                + verdict.format().describe());
  }

  Key.Part asPart() {
    return Key.Part.of(guess.column(), guess.name(), verdict.format());
  }

  /** Whether only a value that the reading refuses could change it. */
  boolean isFirm() {
    ValueFormat format = verdict.format();
    return guess.type() != KeyType.UNTYPED
        && verdict.question() == null
        && !seen.example(Spelling::isNumber).matches(".*\\p{Sc}.*")
        && (format.notation().isEmpty()
            || seen.count(
                    spelling ->
                        spelling.canBe(guess.type())
                            && spelling
                                .notationsAs(guess.type())
                                .equals(List.of(format.notation())))
                > 0);
  }

  boolean isBorneOutBy(ColumnEvidence all) {
    return guess.judge(all).equals(new ColumnGuess.Verdict(verdict.format(), null));
  }

  /**
   * For a reader that cannot run again: throws unless these further values leave the reading as it
   * is.
   */
  public void requireBorneOutWith(Map<Integer, ColumnEvidence> more) {
    ColumnEvidence own = more.getOrDefault(guess.column(), ColumnEvidence.NONE);
    ColumnGuess.Verdict later = guess.judge(seen.plus(own));
    // These may be the first rows again, and counting those twice can tip a few words over.
    if (!isBorneOutBy(seen.plus(own)) && !isBorneOutBy(own)) {
      throw new BadInputException(
          guess.inputName(),
          later.question() != null
              ? later.question()
              : guess
                  .options()
                  .advise(
                      "%s: column %s has %s in its first rows, but %s later; give its type with"
                          + " --types",
                      guess.inputName(),
                      Messages.quote(guess.name()),
                      verdict.format().describe(),
                      later.format().describe()));
    }
  }
}
