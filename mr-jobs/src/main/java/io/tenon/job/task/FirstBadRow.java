package io.tenon.job.task;

import java.io.Serializable;

/** The first bad row that a task has passed over. Only the driver looks for its line. */
public record FirstBadRow(long position, String problem) implements Serializable {}
