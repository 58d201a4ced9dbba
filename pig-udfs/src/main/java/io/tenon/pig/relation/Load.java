package io.tenon.pig.relation;

import java.io.Serializable;

/** A LOAD statement: its location, and the text of its loader's options. */
public record Load(String location, String options) implements Serializable {
  /** The id is the same in every process and run. */
  public String id() {
    return Fields.idOf(location + "\0" + options);
  }
}
