package io.tenon.talend;

import io.tenon.spec.BadInputException;
import io.tenon.text.Messages;
import io.tenon.text.XmlElement;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A Talend job as job files.
 *
 * @param obstacles what keeps it from being imported whole, each with its component and setting
 * @param steps in the order in which they run. With obstacles, they are the part that Tenon can
 *     run, or none if that has no sort or join
 * @param leftOut all that this part lacks
 * @param hasSortOrJoin whether the job has one, even if it cannot be imported
 */
public record TalendImport(
    List<String> obstacles, List<Step> steps, List<String> leftOut, boolean hasSortOrJoin) {
  /**
   * @param file the name of the .item, which is the job's
   * @param context null for the job's default
   * @param folder where one step leaves rows for the next, with its slash
   */
  public static TalendImport of(String file, String xml, @Nullable String context, String folder) {
    XmlElement root = parse(file, xml);
    String jobName = file.replaceFirst("(?s)^.*/", "").replaceFirst("(_\\d+\\.\\d+)?\\.item$", "");
    Variables variables = new Variables(jobName, root, context);
    // Reading goes on after an obstacle, so that all are listed.
    Obstacles obstacles = new Obstacles();
    if (!List.of("", "Standard").contains(root.attribute("jobType"))) {
      obstacles.refuseJob(
          "the job, jobType: only standard jobs are imported, not "
              + Messages.quote(root.attribute("jobType")));
    }
    Pass pass = Pass.over(root, variables, obstacles, folder);
    List<String> ofWhole = obstacles.texts();
    boolean hasSortOrJoin = pass.job().hasSortOrJoin();
    if (ofWhole.isEmpty()) {
      List<String> idle = List.of("the job: it writes no rows");
      return new TalendImport(
          pass.steps().isEmpty() ? idle : List.of(), pass.steps(), List.of(), hasSortOrJoin);
    }
    while (!obstacles.refusedNothingNew() && !obstacles.isJobRefused()) {
      pass = Pass.over(root, variables, obstacles, folder);
    }
    if (obstacles.isJobRefused() || pass.writes().stream().noneMatch(Write::isSortedOrJoined)) {
      return new TalendImport(ofWhole, List.of(), List.of(), hasSortOrJoin);
    }
    for (Component component : pass.unusedComponents()) {
      if (!obstacles.isLeftOut(component)) {
        obstacles.omit(
            component.name + ": no imported sort or join reads its rows or sends rows to it");
      }
    }
    return new TalendImport(ofWhole, pass.steps(), obstacles.texts(), hasSortOrJoin);
  }

  /** One reading of the job. It has no steps if it has refused something new. */
  private record Pass(JobGraph job, List<Write> writes, List<Step> steps) {
    static Pass over(XmlElement root, Variables variables, Obstacles obstacles, String folder) {
      obstacles.startPass();
      JobGraph job = new JobGraph(root, variables, obstacles);
      List<Write> writes = Flows.of(job, obstacles, folder);
      SharedFiles.check(writes, job);
      if (!obstacles.isFirstPass()) {
        SharedFiles.refuseStaleInputs(writes, job, obstacles);
      }
      return new Pass(
          job, writes, obstacles.refusedNothingNew() ? StepBuilder.stepsOf(writes) : List.of());
    }

    List<Component> unusedComponents() {
      List<Component> unused = new ArrayList<>(job.components());
      for (Write write : writes) {
        unused.removeAll(write.components());
        for (Source input : write.operation().inputs()) {
          Stream.ofNullable(input.badRows()).map(Sink::component).forEach(unused::remove);
        }
      }
      return unused;
    }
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

  /** Says that the steps are only a part, and what that lacks. It is empty for a whole job. */
  public List<String> partNotice() {
    List<String> lines = new ArrayList<>();
    if (!leftOut.isEmpty()) {
      lines.add("This is only a part of the Talend job. It leaves out:");
      leftOut.forEach(missing -> lines.add("- " + missing));
    }
    return lines;
  }
}
