package io.tenon.options;

import io.tenon.spec.Verb;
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
      words.add(input.startsWith("-") && input.length() > 1 ? "./" + input : input);
    }
    words.addAll(settings.words());
    return words;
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
