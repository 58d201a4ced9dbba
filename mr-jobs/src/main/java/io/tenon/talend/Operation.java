package io.tenon.talend;

import io.tenon.spec.JobSpec;
import java.util.List;
import java.util.function.Supplier;

/**
 * A sort or a join that has no output yet.
 *
 * @param isReject whether it gives the rows of a tJoin's reject link
 */
record Operation(
    Component component,
    boolean isReject,
    List<Source> inputs,
    Supplier<JobSpec.Builder<?>> builder)
    implements Rows.Producer {}
