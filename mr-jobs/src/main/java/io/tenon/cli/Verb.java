package io.tenon.cli;

/** The commands that run jobs. */
enum Verb {
  JOIN(Opt.Group.JOIN),
  SORT(Opt.Group.SORT),
  PARTITION(Opt.Group.PARTITION);

  private final Opt.Group own;

  Verb(Opt.Group own) {
    this.own = own;
  }

  boolean takes(Opt option) {
    return option == Opt.BY ? this != JOIN : option.group == own || option.group.isShared();
  }
}
