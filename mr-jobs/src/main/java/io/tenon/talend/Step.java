package io.tenon.talend;

import io.tenon.emit.JobFileWriter;
import io.tenon.emit.Template;
import io.tenon.options.SpecPrinter;
import io.tenon.spec.JobSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * One job file.
 *
 * @param name that of its component
 * @param templates its options that have parameters, by their keys
 * @param caveats the most urgent first
 * @param dataFiles the text of each file that must be beside it, by its name
 */
public record Step(
    String name,
    JobSpec spec,
    List<Template> inputs,
    Map<String, Template> templates,
    List<Caveat> caveats,
    Map<String, String> dataFiles) {
  /** Its comments start with {@code notice}. */
  public String jobFile(List<String> notice) {
    List<String> comments = new ArrayList<>(notice);
    comments.add("Imported from Talend's " + name + ".");
    Caveat.Concern last = null;
    for (Caveat caveat : caveats) {
      if (caveat.concern() != last) {
        last = caveat.concern();
        comments.add(last.heading);
      }
      comments.add("- " + caveat.text());
    }
    return JobFileWriter.write(SpecPrinter.print(spec), inputs, templates, comments);
  }

  /** Names the parameters that have no default. */
  public List<String> requiredParameters() {
    return Stream.concat(inputs.stream(), templates.values().stream())
        .flatMap(template -> template.required().stream())
        .distinct()
        .sorted()
        .toList();
  }
}
