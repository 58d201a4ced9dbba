package io.tenon.options;

/** The commands that run jobs. */
public enum Verb {
  JOIN(Option.Group.JOIN),
  SORT(Option.Group.SORT),
  PARTITION(Option.Group.PARTITION);

  private final Option.Group own;

  Verb(Option.Group own) {
    this.own = own;
  }

  public boolean takes(Option option) {
    return option == Option.BY ? this != JOIN : option.group == own || option.group.isShared();
  }
}
