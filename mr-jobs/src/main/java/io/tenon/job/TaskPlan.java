package io.tenon.job;

import io.tenon.input.SplitInput;
import java.io.Serializable;
import java.util.List;

/** What every task of a run is told. */
public record TaskPlan(
    List<String> sideNames, List<SplitInput> inputs, long sortBytes, long blockBufferBytes)
    implements Serializable {}
