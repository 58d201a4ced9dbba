package io.tenon.emit;

import io.tenon.options.Invocation;
import io.tenon.options.Option;
import io.tenon.options.PercentEncoding;
import io.tenon.spec.UsageException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** A command as an Oozie workflow with one java action. */
final class OozieWorkflow {
  /**
   * Oozie trims arguments, both it and Hadoop expand variables in them, and XML has no control
   * characters, U+FFFE or U+FFFF.
   */
  private static final Pattern UNSAFE =
      Pattern.compile("\\$(?=\\{)|^ | $|[\\p{Cc}\\p{Zl}\\p{Zp}\\uFFFE\\uFFFF]");

  private static final String TEMPLATE =
      """
      <?xml version="1.0" encoding="UTF-8"?>
      <!-- Put tenon.jar in lib/ beside this file, and set nameNode and resourceManager in job.properties. -->
      <workflow-app xmlns="uri:oozie:workflow:1.0" name="tenon-%1$s">
        <start to="%1$s-files"/>
        <action name="%1$s-files">
          <java>
            <resource-manager>${resourceManager}</resource-manager>
            <name-node>${nameNode}</name-node>
            <main-class>io.tenon.cli.Main</main-class>
      %2$s      <capture-output/>
          </java>
          <ok to="done"/>
          <error to="failed"/>
        </action>
        <kill name="failed">
          <message>${wf:errorMessage(wf:lastErrorNode())}</message>
        </kill>
        <end name="done"/>
      </workflow-app>
      """;

  private OozieWorkflow() {}

  static String write(Invocation call) {
    refuseWhatCannotRunThere(call);
    List<String> words = new ArrayList<>(call.words());
    words.addAll(call.generic().words());
    StringBuilder arguments = new StringBuilder();
    for (String word : PercentEncoding.encode(words, UNSAFE)) {
      arguments
          .append("      <arg>")
          .append(word.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;"))
          .append("</arg>\n");
    }
    return TEMPLATE.formatted(call.verb().keyword(), arguments);
  }

  private static void refuseWhatCannotRunThere(Invocation call) {
    for (Option option : List.of(Option.THREADS, Option.MEMORY, Option.FORMAT)) {
      if (call.settings().has(option)) {
        throw new UsageException(
            "--emit oozie cannot express --"
                + option.longName()
                + ", which is for one machine; leave it out");
      }
    }
    for (int i = 0; i < call.generic().words().size(); i += 2) {
      if (!List.of("-D", "-fs").contains(call.generic().words().get(i))) {
        throw new UsageException(
            "--emit oozie cannot express "
                + call.generic().words().get(i)
                + "; put jars in the workflow's lib/ folder");
      }
    }
    if (call.settings().outputPaths().contains("-") || call.inputs().contains("-")) {
      throw new UsageException(
          "--emit oozie cannot express standard input or output; name the inputs, and give -o");
    }
  }
}
