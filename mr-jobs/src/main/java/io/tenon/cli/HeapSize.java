package io.tenon.cli;

import io.tenon.emit.JobFile;
import io.tenon.options.GenericOptions;
import io.tenon.options.Invocation;
import io.tenon.options.PercentEncoding;
import io.tenon.options.SpecParser;
import io.tenon.spec.Verb;
import io.tenon.text.ListSyntax;
import java.io.File;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.conf.Configuration;

/**
 * Prints the megabytes of a command's {@code --memory}, from the command line or a job file. The
 * launcher must know them before it starts the command.
 */
final class HeapSize {
  private HeapSize() {}

  public static void main(String[] args) {
    try {
      GenericOptions generic = GenericOptions.extract(PercentEncoding.decode(List.of(args)));
      List<String> rest = generic.rest().subList(1, generic.rest().size());
      Verb verb = ListSyntax.constant(Verb.values(), generic.rest().get(0));
      Invocation call =
          verb == null ? jobFile(rest, generic) : Invocation.parse(verb, rest, generic);
      Long bytes = SpecParser.running(call.settings()).memoryBytes();
      System.out.print(bytes == null ? "" : bytes >> 20);
    } catch (IOException | RuntimeException metAgainByTheCommand) {
      // The command meets the same failure, and reports it.
    }
  }

  private static Invocation jobFile(List<String> words, GenericOptions generic) throws IOException {
    for (String word : words) {
      if (new File(word).exists() && !new File(word).isFile() && !new File(word).isDirectory()) {
        throw new IOException("a pipe can be read only once, and is the command's to read");
      }
    }
    Configuration conf = new Configuration();
    generic.applyTo(conf);
    return JobFile.load(words, generic, conf);
  }
}
