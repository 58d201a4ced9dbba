package io.tenon.options;

import io.tenon.spec.Verb;
import io.tenon.text.Messages;
import java.util.ArrayList;
import java.util.List;

/** A command as text, from the command line or a job file. */
public record Invocation(
    Verb verb, List<String> inputs, Settings settings, GenericOptions generic) {
  /** {@code words} follow the command's name. */
  public static Invocation parse(Verb verb, List<String> words, GenericOptions generic) {
    Arguments arguments = Arguments.parse(words, Arguments.vocabulary(verb), verb.keyword());
    return new Invocation(verb, arguments.inputs(), arguments.settings(), generic);
  }

  /** The words that would give it again, without Hadoop's options. */
  public List<String> words() {
    List<String> words = new ArrayList<>(List.of(verb.keyword()));
    for (String input : inputs) {
      words.add(wordOf(input));
    }
    words.addAll(settings.words());
    return words;
  }

  private static String wordOf(String input) {
    return input.startsWith("-") && input.length() > 1 ? "./" + input : input;
  }

  /**
   * As {@link Audit#command} has it. The value of a {@code -D} may be a secret, and is left out.
   */
  public List<String> forAudit() {
    List<String> pieces = new ArrayList<>(List.of("tenon " + verb.keyword()));
    inputs.forEach(input -> pieces.add(Messages.shellWord(wordOf(input))));
    for (Setting setting : settings.all()) {
      String value =
          (setting.value().startsWith("-") ? "=" : " ") + Messages.shellWord(setting.value());
      pieces.add("--" + setting.name() + (setting.option().isFlag() ? "" : value));
    }
    for (int i = 0; i < generic.words().size(); i += 2) {
      String option = generic.words().get(i);
      String value = generic.words().get(i + 1);
      pieces.add(
          option
              + " "
              + Messages.shellWord(
                  option.equals("-D") ? value.replaceFirst("(?s)=.*", "=...") : value));
    }
    return pieces;
  }

  /** This, with the options of {@code given} that are part of no spec. */
  public Invocation withExtrasOf(Invocation given) {
    return new Invocation(
        verb,
        inputs,
        settings.overriddenBy(
            given.settings.only(option -> !option.inSpec && option != Option.EMIT)),
        given.generic);
  }
}
