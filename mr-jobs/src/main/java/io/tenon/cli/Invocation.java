package io.tenon.cli;

import io.tenon.text.ListSyntax;
import java.util.ArrayList;
import java.util.List;

/** A command as text, from the command line or a job file. */
record Invocation(Verb verb, List<String> inputs, Settings settings, GenericOptions generic) {
  /** The words that would give it again, without Hadoop's options. */
  List<String> words() {
    List<String> words = new ArrayList<>(List.of(ListSyntax.spelling(verb)));
    for (String input : inputs) {
      words.add(input.startsWith("-") && input.length() > 1 ? "./" + input : input);
    }
    for (Setting setting : settings.all()) {
      words.add(setting.word());
    }
    return words;
  }
}
