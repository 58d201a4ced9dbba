package io.tenon.talend;

import static java.util.Objects.requireNonNullElse;

import io.tenon.emit.Template;
import io.tenon.spec.BadInputException;
import io.tenon.text.Messages;
import io.tenon.text.XmlElement;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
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
    // Reading goes on after an obstacle, so that all are listed.
    Set<String> obstacles = new LinkedHashSet<>();
    if (!List.of("", "Standard").contains(root.attribute("jobType"))) {
      obstacles.add(
          "the job, jobType: only standard jobs are imported, not "
              + Messages.quote(root.attribute("jobType")));
    }
    String jobName = file.replaceFirst("(?s)^.*/", "").replaceFirst("(_\\d+\\.\\d+)?\\.item$", "");
    JobGraph job = new JobGraph(root, new Variables(jobName, root, context), obstacles);
    List<Write> writes = Flows.of(job, folder);
    checkSharedFiles(writes, job);
    if (writes.isEmpty() && obstacles.isEmpty()) {
      obstacles.add("the job: it writes the result of no sort or join");
    }
    return obstacles.isEmpty()
        ? new TalendImport(stepsOf(writes), List.of())
        : new TalendImport(List.of(), List.copyOf(obstacles));
  }

  private static XmlElement parse(String file, String xml) {
    XmlElement root;
    try {
      root = XmlElement.parse(xml);
    } catch (IllegalArgumentException e) {
      throw BadInputException.about(file, "is no Talend job: " + e.getMessage());
    }
    if (!root.name().equals("ProcessType")) {
      throw BadInputException.about(
          file,
          "holds %s, not a job; jobs are below the folder process"
              .formatted(Messages.quote(root.name())));
    }
    return root;
  }

  /** Steps run one after the other, so a file that two of them share needs an order. */
  private static void checkSharedFiles(List<Write> writes, JobGraph job) {
    for (Write write : writes) {
      for (Write other : writes) {
        if (other.equals(write)) {
          continue;
        }
        requireOrder(write.sink(), other.sink().component(), other.sink().path(), job);
        for (Source input : other.operation().inputs()) {
          if (input.component() != write.sink().component()) {
            requireOrder(write.sink(), input.component(), input.path(), job);
          }
        }
      }
    }
  }

  private static void requireOrder(
      Sink sink, Component user, @Nullable Template file, JobGraph job) {
    Component writer = sink.component();
    if (areOneFile(sink.path(), file)
        && !job.precedes(writer, user)
        && !job.precedes(user, writer)) {
      writer.refuse("it writes the file of " + user.name + ", and no link says which comes first");
    }
  }

  private static boolean areOneFile(@Nullable Template one, @Nullable Template other) {
    return one != null
        && other != null
        && !one.text().equals(Component.NO_PATH)
        && normal(one).equalsIgnoreCase(normal(other));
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
