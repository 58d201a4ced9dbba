package io.tenon.emit;

import static java.util.Objects.requireNonNullElse;

import io.tenon.options.Invocation;
import io.tenon.options.Setting;
import io.tenon.spec.UsageException;
import io.tenon.text.Messages;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Prints what {@link JobFile} reads. */
public final class JobFileWriter {
  private JobFileWriter() {}

  /**
   * {@code inputs} take the place of the call's. {@code templates} take the place of the lines with
   * their keys, or are added.
   */
  public static String write(
      Invocation call,
      List<Template> inputs,
      Map<String, Template> templates,
      List<String> comments) {
    if (!call.generic().words().isEmpty()) {
      throw new UsageException(
          "a job file cannot hold Hadoop's option "
              + call.generic().words().get(0)
              + "; give it to tenon run");
    }
    StringBuilder text = new StringBuilder();
    comments.forEach(comment -> text.append("# ").append(Messages.visible(comment)).append('\n'));
    text.append(line("command", Template.of(call.verb().keyword())));
    for (int i = 0; i < inputs.size(); i++) {
      String side = i == 0 ? "left" : "right";
      text.append(line(call.verb().hasSides() ? side : "input", inputs.get(i)));
    }
    Map<String, Template> unwritten = new TreeMap<>(templates);
    for (Setting setting : call.settings().all()) {
      String key = setting.name();
      if (!unwritten.containsKey("left-" + key) || !unwritten.containsKey("right-" + key)) {
        Template given = Template.of(setting.option().isFlag() ? "true" : setting.value());
        text.append(line(key, requireNonNullElse(unwritten.remove(key), given)));
      }
    }
    unwritten.forEach((key, template) -> text.append(line(key, template)));
    return text.toString();
  }

  private static String line(String key, Template value) {
    String escaped = Messages.visible(value.source().replace("\\", "\\\\"));
    return key + "=" + escaped.replaceAll("^ | $", "\\\\u0020") + "\n";
  }
}
