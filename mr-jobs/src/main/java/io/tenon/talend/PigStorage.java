package io.tenon.talend;

import io.tenon.options.Option;
import io.tenon.text.Messages;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The one loader and storer of Pig's that can be imported. */
final class PigStorage {
  private static final Pattern CODE =
      Pattern.compile("\\\\(?:t|u(\\p{XDigit}{4})|x(\\p{XDigit}{1,2}))");

  private PigStorage() {}

  static void require(Component component, String setting) {
    String function = component.word(setting, "PigStorage");
    if (!function.equals("PigStorage")) {
      component.refuse(
          setting,
          "of Pig's functions, only PigStorage is imported, not " + Messages.quote(function));
    }
    if (!component.isOn("LOCAL", true)) {
      component.warn(
          "its paths are on the cluster of FS_DEFAULT_NAME; run the job with hadoop jar, or give"
              + " whole URLs");
    }
  }

  /** Pig reads escapes in it once more. */
  static String delimiter(
      Component component, String setting, Parameters parameters, Option option) {
    String text = parameters.separator(option, setting, ";");
    Matcher code = CODE.matcher(text);
    if (code.matches()) {
      // The command line understands those that users write.
      parameters.byOption.computeIfPresent(
          option, (unused, value) -> value.map(part -> part.replace("\\\\", "\\")));
      String digits = code.group(1) != null ? code.group(1) : code.group(2);
      return digits == null ? "\t" : Character.toString(Integer.parseInt(digits, 16));
    }
    if (text.length() != 1) {
      component.refuse(setting, "PigStorage takes one character");
    }
    return text;
  }
}
