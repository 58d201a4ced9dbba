package io.tenon.pig.script;

import io.tenon.input.SplitInput;
import io.tenon.pig.relation.Fields;
import io.tenon.pig.relation.Load;
import java.io.Serializable;
import java.util.stream.Collectors;

/**
 * A LOAD's files, cut in one way. Within a pass, chunks with the same ordinal have the same rows.
 *
 * @param version differs if the script has rewritten the files between two passes
 */
public record LoadPass(
    Statement statement, Load load, String version, long splitBytes, int chunkCount)
    implements Serializable {
  /** What the passes of one loader have in common, however often Pig runs it. */
  record Loader(String alias, Load load, String version) {}

  public static LoadPass of(Statement statement, Load load, SplitInput input, long splitBytes) {
    String files =
        input.input().files().stream()
            .map(file -> file.stored().uri() + " " + file.stored().stamp())
            .collect(Collectors.joining("\n"));
    return new LoadPass(statement, load, Fields.idOf(files), splitBytes, input.chunks().size());
  }

  Loader loader() {
    return new Loader(statement.alias(), load, version);
  }
}
