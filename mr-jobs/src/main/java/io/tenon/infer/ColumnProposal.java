package io.tenon.infer;

import io.tenon.input.ValueGuess;
import io.tenon.key.ValueFormat;
import io.tenon.key.spelling.ColumnEvidence;
import io.tenon.key.spelling.Spelling;
import io.tenon.spec.BadInputException;
import io.tenon.spec.KeyType;
import io.tenon.spec.ReadSpec;
import io.tenon.text.Messages;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** The reading that some of a column's values give, and what they leave open. */
public record ColumnProposal(ColumnGuess guess, ColumnEvidence seen, ColumnGuess.Verdict verdict)
    implements Serializable {

  /**
   * Says how an input's typed columns were read, if their values chose a decimal comma, a date
   * pattern or a unit.
   */
  public static List<String> remarksOn(List<ColumnProposal> proposals) {
    Map<String, Set<String>> columnsByReading = new LinkedHashMap<>();
    for (ColumnProposal proposal : proposals) {
      if (proposal.isUnusual()) {
        String reading =
            " of " + proposal.guess.inputName() + " as " + proposal.verdict.format().describe();
        columnsByReading
            .computeIfAbsent(reading, first -> new LinkedHashSet<>())
            .add(proposal.guess.name());
      }
    }
    List<String> remarks = new ArrayList<>();
    columnsByReading.forEach(
        (reading, columns) ->
            remarks.add("read " + Messages.firstNames(List.copyOf(columns)) + reading));
    return remarks;
  }

  private boolean isUnusual() {
    ValueFormat format = verdict.format();
    boolean usualNotation = List.of("", ".").contains(format.notation()) || isNotationGiven();
    return guess.type() != KeyType.UNTYPED && !(usualNotation && format.unit().isEmpty());
  }

  private boolean isNotationGiven() {
    return guess.type() == KeyType.NUM && guess.options().decimal() != null;
  }

  ValueGuess asGuess() {
    Set<ValueGuess.Doubt> doubts = EnumSet.noneOf(ValueGuess.Doubt.class);
    if (guess.type() == KeyType.UNTYPED) {
      doubts.add(ValueGuess.Doubt.TYPE);
    }
    if (!isNotationGiven()) {
      doubts.add(ValueGuess.Doubt.NOTATION);
    }
    if (guess.type() == KeyType.UNTYPED || seen.count(Spelling::isNumber) == 0) {
      doubts.add(ValueGuess.Doubt.UNIT);
    }
    return new ValueGuess(guess.column(), guess.name(), verdict.format(), doubts, isFirm());
  }

  /** Whether further rows can change the reading only with a value that it refuses. */
  boolean isFirm() {
    ValueFormat format = verdict.format();
    if (guess.type() == KeyType.UNTYPED || verdict.question() != null) {
      return false;
    }
    Predicate<Spelling> provesIt =
        spelling ->
            spelling.canBe(guess.type())
                && spelling.notationsAs(guess.type()).equals(List.of(format.notation()));
    return isNotationGiven()
        || (!seen.example(Spelling::isNumber).matches(".*\\p{Sc}.*")
            && (format.notation().isEmpty() || seen.count(provesIt) > 0));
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
    // These may be the first rows again, and counting those twice can tip a few words over.
    if (isBorneOutBy(seen.plus(own)) || isBorneOutBy(own)) {
      return;
    }
    ColumnGuess.Verdict later = guess.judge(seen.plus(own));
    if (later.question() != null) {
      throw new BadInputException(guess.inputName(), later.question());
    }
    ReadSpec options = guess.options();
    throw new BadInputException(
        guess.inputName(),
        options.advise(
            "%s: column %s has %s in its first rows, but %s later; give its type with --types",
            guess.inputName(),
            Messages.name(guess.name()),
            verdict.format().describe(),
            later.format().describe()));
  }
}
