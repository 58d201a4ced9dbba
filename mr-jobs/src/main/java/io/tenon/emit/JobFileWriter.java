package io.tenon.emit;

import static java.util.Objects.requireNonNullElse;

import io.tenon.options.Invocation;
import io.tenon.options.Setting;
import io.tenon.spec.UsageException;
import io.tenon.text.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Prints what {@link JobFile} reads. */
public final class JobFileWriter {
  private JobFileWriter() {}

  /** {@code templates} take the place of the lines with their keys, or are added. */
  public static String write(
      Invocation call, Map<String, Template> templates, List<String> comments) {
    if (!call.generic().words().isEmpty()) {
      throw new UsageException(
          "a job file cannot hold Hadoop's option "
              + call.generic().words().get(0)
              + "; give it to tenon run");
    }
    List<Map.Entry<String, String>> lines = new ArrayList<>();
    lines.add(Map.entry("command", call.verb().keyword()));
    for (int i = 0; i < call.inputs().size(); i++) {
      String side = i == 0 ? "left" : "right";
      lines.add(Map.entry(call.verb().hasSides() ? side : "input", call.inputs().get(i)));
    }
    for (Setting setting : call.settings().all()) {
      lines.add(Map.entry(setting.name(), setting.option().isFlag() ? "true" : setting.value()));
    }
    StringBuilder text = new StringBuilder();
    comments.forEach(comment -> text.append("# ").append(Messages.visible(comment)).append('\n'));
    Map<String, Template> unwritten = new TreeMap<>(templates);
    for (Map.Entry<String, String> line : lines) {
      String key = line.getKey();
      if (!unwritten.containsKey("left-" + key) || !unwritten.containsKey("right-" + key)) {
        text.append(
            line(key, requireNonNullElse(unwritten.remove(key), Template.of(line.getValue()))));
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
