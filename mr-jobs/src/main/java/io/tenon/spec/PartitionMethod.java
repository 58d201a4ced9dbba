package io.tenon.spec;

/** How a partitioning chooses a row's part. */
public enum PartitionMethod {
  HASH,
  ROUND_ROBIN,
  /** Each value of the keys has a part. */
  VALUE,
  /** Each part takes so many consecutive rows. */
  CONSECUTIVE
}
