package io.tenon.talend;

import io.tenon.emit.JobFileWriter;
import io.tenon.emit.Template;
import io.tenon.options.SpecPrinter;
import io.tenon.spec.JobSpec;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * One job file.
 *
 * @param name that of its component
 * @param templates its values that have parameters, by their keys
 * @param caveats where its result can differ from Talend's
 */
public record Step(
    String name, JobSpec spec, Map<String, Template> templates, List<String> caveats) {
  public String jobFile() {
    String warning = caveats.isEmpty() ? "" : " Its result can differ from Talend's:";
    List<String> comments = new ArrayList<>();
    comments.add("Imported from Talend's " + name + "." + warning);
    caveats.forEach(caveat -> comments.add("- " + caveat));
    return JobFileWriter.write(SpecPrinter.print(spec), templates, comments);
  }

  /** Names the parameters that have no default. */
  public List<String> requiredParameters() {
    return templates.values().stream()
        .flatMap(template -> template.required().stream())
        .distinct()
        .sorted()
        .toList();
  }
}
