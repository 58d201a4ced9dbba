package io.tenon.talend;

import static java.util.Objects.requireNonNull;

/** An expression that no job file can stand for. Its catcher knows the setting to blame. */
sealed class Untranslatable extends RuntimeException {
  private static final long serialVersionUID = 1;

  Untranslatable(String problem) {
    super(problem);
  }

  String problem() {
    return requireNonNull(getMessage());
  }

  /** The expression is beyond what the importer reads. */
  static final class NeedsJava extends Untranslatable {
    private static final long serialVersionUID = 1;

    NeedsJava(String source, String whatIsImported) {
      super("only Java can evaluate " + JavaText.shown(source) + "; use " + whatIsImported);
    }
  }
}
