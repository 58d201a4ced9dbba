package io.tenon.talend;

/** Something that the user of a job file must know. */
public record Caveat(Concern concern, String text) {
  /** What a caveat is about. The constants are in order of urgency. */
  public enum Concern {
    FILES("These files differ from those that the Talend job reads and writes:"),
    ROWS("Its rows, or their order, can differ from Talend's:"),
    VALUES("Its values can differ from Talend's:"),
    /** These concern tuning, names, rare bytes, and cases in which Tenon stops and says why. */
    DETAILS("Other differences:");

    final String heading;

    Concern(String heading) {
      this.heading = heading;
    }
  }
}
