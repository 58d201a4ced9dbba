package io.tenon.cli;

import io.tenon.options.Arguments;
import io.tenon.options.Option;
import io.tenon.options.Setting;
import io.tenon.options.SmallFiles;
import io.tenon.spec.BadInputException;
import io.tenon.spec.UsageException;
import io.tenon.talend.Caveat;
import io.tenon.talend.Step;
import io.tenon.talend.TalendImport;
import io.tenon.text.Messages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;

/** {@code tenon import}. */
final class ImportCommand {
  private static final Pattern STEP_FILE =
      Pattern.compile("\\d+-\\w+\\.properties|\\w+_(rows|rejects|literals|input)\\d*\\.csv");

  private ImportCommand() {}

  static void run(List<String> words, Configuration conf, Console console) throws IOException {
    Arguments arguments = Arguments.parse(words, vocabulary(), "import");
    if (arguments.inputs().size() != 1) {
      throw new UsageException("import needs one JOB.item; see tenon import --help");
    }
    String file = arguments.inputs().get(0);
    String folder = arguments.settings().get(Option.OUTPUT).map(Setting::nonEmpty).orElse("");
    if (!folder.isEmpty() && (!folder.endsWith("/") || folder.contains("://"))) {
      throw new UsageException(
          "import writes to a local FOLDER/, with its slash, or else to standard output");
    }
    String context = arguments.settings().get(Option.CONTEXT).map(Setting::nonEmpty).orElse(null);
    TalendImport job =
        TalendImport.of(file, SmallFiles.read(file, "Talend job", conf), context, folder);
    boolean allowsPart = arguments.settings().get(Option.PARTIAL).isPresent();
    if (!job.obstacles().isEmpty() && (!allowsPart || job.steps().isEmpty())) {
      job.obstacles().forEach(obstacle -> console.err().println(Messages.visible(obstacle)));
      throw BadInputException.about(
          file,
          "has %s, so nothing was written; %s"
              .formatted(Messages.count(job.obstacles().size(), "obstacle"), adviceOnPart(job)));
    }
    if (folder.isEmpty() && job.steps().size() > 1) {
      throw new UsageException(
          "%s has %d steps; give -o FOLDER/ for their job files"
              .formatted(file, job.steps().size()));
    }
    if (folder.isEmpty() && !job.steps().get(0).dataFiles().isEmpty()) {
      throw new UsageException(
          file + " has constants, which go into a file beside its job file; give -o FOLDER/");
    }
    String result =
        folder.isEmpty() ? job.steps().get(0).jobFile(job.partNotice()) : write(job, folder);
    job.partNotice().forEach(line -> console.err().println(Messages.visible(line)));
    console.print(result);
    warn(job.steps(), console);
  }

  private static String adviceOnPart(TalendImport job) {
    if (!job.steps().isEmpty()) {
      return "--partial imports the sorts and joins that Tenon can run";
    }
    return job.hasSortOrJoin()
        ? "even --partial can import none of its sorts and joins"
        : "there is no sort or join in it that --partial could import";
  }

  /** The other differences stay in the job files, so that they do not bury those in the rows. */
  private static void warn(List<Step> steps, Console console) {
    List<Caveat> all = steps.stream().flatMap(step -> step.caveats().stream()).distinct().toList();
    for (Caveat.Concern concern : List.of(Caveat.Concern.FILES, Caveat.Concern.ROWS)) {
      textsOf(all, concern).forEach(text -> console.err().println(Messages.visible(text)));
    }
    int values = textsOf(all, Caveat.Concern.VALUES).size();
    int details = textsOf(all, Caveat.Concern.DETAILS).size();
    if (values + details > 0) {
      console
          .err()
          .println(
              "the comments in the job %s list %s"
                  .formatted(steps.size() == 1 ? "file" : "files", summary(values, details)));
    }
  }

  private static String summary(int values, int details) {
    if (values == 0) {
      return Messages.count(details, "other difference");
    }
    return Messages.count(values, "difference")
        + " in how values are written"
        + (details == 0 ? "" : ", and " + Messages.count(details, "other difference"));
  }

  private static List<String> textsOf(List<Caveat> caveats, Caveat.Concern concern) {
    return caveats.stream()
        .filter(caveat -> caveat.concern() == concern)
        .map(Caveat::text)
        .toList();
  }

  static Map<String, Setting> vocabulary() {
    return Arguments.vocabulary(
        option -> List.of(Option.CONTEXT, Option.PARTIAL, Option.OUTPUT).contains(option), false);
  }

  /** Writes the job files, and returns the commands that run them. */
  private static String write(TalendImport job, String folder) throws IOException {
    List<Step> steps = job.steps();
    Path directory = Files.createDirectories(Path.of(folder));
    try (Stream<Path> entries = Files.list(directory)) {
      // Earlier job files may have been edited, and a leftover would be run with the new ones.
      if (entries.anyMatch(entry -> STEP_FILE.matcher(entry.getFileName().toString()).matches())) {
        throw new UsageException(
            folder + " has the files of an import already; remove them, or name another folder");
      }
    }
    StringJoiner commands = new StringJoiner(" &&\n", "", "\n");
    for (int i = 0; i < steps.size(); i++) {
      Step step = steps.get(i);
      String format = steps.size() < 100 ? "%02d-%s.properties" : "%04d-%s.properties";
      String name = String.format(Locale.ROOT, format, i + 1, step.name());
      Files.writeString(
          directory.resolve(name), step.jobFile(job.partNotice()), StandardOpenOption.CREATE_NEW);
      for (Map.Entry<String, String> data : step.dataFiles().entrySet()) {
        Files.writeString(directory.resolve(data.getKey()), data.getValue());
      }
      commands.add(
          "tenon run "
              + Messages.shellWord((folder.startsWith("-") ? "./" : "") + folder + name)
              + step.requiredParameters().stream()
                  .map(parameter -> " --param " + parameter + "=\"${" + parameter + ":?}\"")
                  .collect(Collectors.joining()));
    }
    return commands.toString();
  }
}
