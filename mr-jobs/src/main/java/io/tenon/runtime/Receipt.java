package io.tenon.runtime;

import java.io.Serializable;
import java.util.List;

/**
 * All that an attempt reports, once its files are complete: counts, evidence, segments and whatever
 * its job adds. Every attempt of a task writes the same, under names of its own, so any one receipt
 * will do and nothing has to be committed or renamed.
 */
public record Receipt(String task, List<Serializable> values) implements Serializable {}
