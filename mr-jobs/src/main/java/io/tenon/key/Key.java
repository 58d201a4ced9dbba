package io.tenon.key;

import io.tenon.format.Phrases;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** A key whose columns and readings are settled. {@code nulls} are the other spellings of null. */
public record Key(List<Part> parts, List<String> nulls) implements Serializable {
  /** With no parts, all rows are equal and keep their input order. */
  public static final Key NONE = new Key(List.of(), List.of());

  /** One column of a key. */
  public record Part(
      int column, String name, Reading reading, boolean descending, boolean nullsFirst)
      implements Serializable {
    public Part with(Reading other) {
      return new Part(column, name, other, descending, nullsFirst);
    }
  }

  /** The key's values in a row, for a message. */
  public String valuesIn(List<String> row) {
    List<String> values = new ArrayList<>();
    for (Part part : parts) {
      values.add(row.get(part.column()));
    }
    return Phrases.quote(String.join(", ", values));
  }

  public String describe() {
    StringJoiner text = new StringJoiner("; ");
    for (Part part : parts) {
      text.add(
          Phrases.quote(part.name())
              + " as "
              + part.reading().describe()
              + (part.descending() ? ", descending" : "")
              + (part.nullsFirst() ? ", nulls first" : ""));
    }
    return text.toString();
  }
}
