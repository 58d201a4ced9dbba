package io.tenon.options;

import io.tenon.spec.UsageException;
import io.tenon.storage.Login;
import io.tenon.text.Messages;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.util.GenericOptionsParser;

/**
 * Hadoop's own options, picked out wherever they stand. Its parser would stop at the command's
 * name.
 *
 * @param words the options, with their values
 * @param rest all other words
 */
public record GenericOptions(List<String> words, List<String> rest) {
  public static final GenericOptions NONE = new GenericOptions(List.of(), List.of());

  private static final List<String> NAMES =
      List.of("-D", "-conf", "-fs", "-jt", "-libjars", "-files", "-archives", "-tokenCacheFile");

  public static GenericOptions extract(List<String> all) {
    Map<String, Setting> own = Arguments.vocabulary(option -> !option.isFlag(), true);
    List<String> words = new ArrayList<>();
    List<String> rest = new ArrayList<>();
    for (Iterator<String> next = all.iterator(); next.hasNext(); ) {
      String word = next.next();
      if (word.equals("--")) {
        rest.add(word);
        next.forEachRemaining(rest::add);
      } else if (NAMES.contains(word)) {
        if (!next.hasNext()) {
          throw new UsageException(word + " needs a value");
        }
        words.addAll(List.of(word, next.next()));
      } else if (word.startsWith("-D")) {
        words.addAll(List.of("-D", word.substring(2)));
      } else if (next.hasNext()
          && (word.equals("-o") || (word.startsWith("--") && own.containsKey(word.substring(2))))) {
        // Joined to its option, a value stays a value even if it starts with a dash.
        String value = next.next();
        boolean forgotten =
            value.startsWith("--")
                && Arguments.vocabulary(option -> true, true).containsKey(value.substring(2));
        rest.addAll(
            forgotten
                ? List.of(word, value)
                : List.of((word.equals("-o") ? "--output" : word) + "=" + value));
      } else {
        rest.add(word);
      }
    }
    return new GenericOptions(words, rest);
  }

  public void applyTo(Configuration conf) throws IOException {
    if (words.isEmpty()) {
      return;
    }
    Login.ensure();
    for (int i = 0; i < words.size(); i += 2) {
      String value = words.get(i + 1);
      if (words.get(i).equals("-D") && value.indexOf('=') < 1) {
        throw new UsageException("-D " + Messages.quote(value) + " is not NAME=VALUE");
      }
      if (words.get(i).equals("-conf") && !new File(value).isFile()) {
        throw new UsageException("-conf " + value + " does not exist");
      }
    }
    try {
      if (!new GenericOptionsParser(conf, words.toArray(new String[0])).isParseSuccessful()) {
        throw new UsageException("Hadoop cannot read the options " + String.join(" ", words));
      }
    } catch (FileNotFoundException | IllegalArgumentException e) {
      throw new UsageException(String.valueOf(e.getMessage()));
    }
  }
}
