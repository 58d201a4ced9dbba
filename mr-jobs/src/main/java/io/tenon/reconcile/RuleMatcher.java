package io.tenon.reconcile;

import io.tenon.shuffle.BucketSorter;
import java.io.Closeable;
import java.io.IOException;

/** Applies one kind of rule to a bucket, and gives each of its rows to the {@link PassWriter}. */
interface RuleMatcher extends Closeable {

  /** Each side is in the order of the rule's keys, and then of its input. */
  void match(BucketSorter lefts, BucketSorter rights) throws IOException;

  @Override
  default void close() throws IOException {}
}
