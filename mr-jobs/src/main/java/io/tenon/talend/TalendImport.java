package io.tenon.talend;

import static java.util.Objects.requireNonNullElse;

import io.tenon.emit.Template;
import io.tenon.spec.BadInputException;
import io.tenon.text.Messages;
import io.tenon.text.XmlElement;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/**
 * A Talend job as job files.
 *
 * @param steps in the order in which they run; none if there are obstacles
 * @param obstacles each with its component and setting
 */
public record TalendImport(List<Step> steps, List<String> obstacles) {
  /**
   * @param file the name of the .item, which is the job's
   * @param context null for the job's default
   * @param folder where one step leaves rows for the next, with its slash
   */
  public static TalendImport of(String file, String xml, @Nullable String context, String folder) {
    XmlElement root = parse(file, xml);
    Obstacles obstacles = new Obstacles();
    if (!List.of("", "Standard").contains(root.attribute("jobType"))) {
      obstacles.add(
          "the job, jobType",
          "only standard jobs are imported, not " + Messages.quote(root.attribute("jobType")));
    }
    String jobName = file.replaceFirst("(?s)^.*/", "").replaceFirst("(_\\d+\\.\\d+)?\\.item$", "");
    JobGraph job = new JobGraph(root, new Variables(jobName, root, context), obstacles);
    List<Write> writes = Flows.of(job, folder);
    checkSharedFiles(writes, job);
    if (writes.isEmpty() && obstacles.all().isEmpty()) {
      obstacles.add("the job", "it writes the result of no sort or join");
    }
    return obstacles.all().isEmpty()
        ? new TalendImport(stepsOf(writes), List.of())
        : new TalendImport(List.of(), obstacles.all());
  }

  private static XmlElement parse(String file, String xml) {
    XmlElement root;
    try {
      root = XmlElement.parse(xml);
    } catch (IllegalArgumentException e) {
      throw new BadInputException(file, file + " is no Talend job: " + e.getMessage());
    }
    if (!root.name().equals("ProcessType")) {
      throw new BadInputException(
          file,
          "%s holds %s, not a job; jobs are below the folder process"
              .formatted(file, Messages.quote(root.name())));
    }
    return root;
  }

  /** Steps run one after the other, so a file that two of them share needs an order. */
  private static void checkSharedFiles(List<Write> writes, JobGraph job) {
    for (Write write : writes) {
      Template path = write.sink().path();
      Component writer = write.sink().component();
      for (Write other : writes) {
        List<Map.Entry<Component, Template>> files = new ArrayList<>();
        Stream.ofNullable(other.sink().path())
            .forEach(its -> files.add(Map.entry(other.sink().component(), its)));
        other.operation().inputs().stream()
            .filter(input -> input.component() != writer)
            .forEach(input -> files.add(Map.entry(input.component(), input.path())));
        for (Map.Entry<Component, Template> file : files) {
          if (!other.equals(write)
              && path != null
              && areOneFile(path, file.getValue())
              && !job.precedes(writer, file.getKey())
              && !job.precedes(file.getKey(), writer)) {
            writer.refuse(
                "it writes the file of "
                    + file.getKey().name
                    + ", and no link says which comes first");
          }
        }
      }
    }
  }

  private static boolean areOneFile(Template one, Template other) {
    return !one.text().equals(Component.NO_PATH) && normal(one).equalsIgnoreCase(normal(other));
  }

  private static String normal(Template path) {
    return requireNonNullElse(
        FilenameUtils.normalizeNoEndSeparator(path.text(), true), path.text());
  }

  private static List<Step> stepsOf(List<Write> writes) {
    List<Write> open = new ArrayList<>(writes);
    Set<Component> badRowsTaken = new HashSet<>();
    List<Step> steps = new ArrayList<>();
    while (!open.isEmpty()) {
      Write first = open.remove(0);
      Write partner =
          open.stream()
              .filter(other -> first.takes(other) || other.takes(first))
              .findFirst()
              .orElse(null);
      open.remove(partner);
      Component component = first.operation().component();
      if (open.stream().anyMatch(other -> other.operation().component() == component)) {
        component.warn("several steps read its inputs, so no output may take the place of one");
      }
      StepBuilder step =
          partner != null && partner.takes(first)
              ? new StepBuilder(partner, first)
              : new StepBuilder(first, partner);
      steps.add(step.build(badRowsTaken));
    }
    return steps;
  }
}
