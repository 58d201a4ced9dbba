/**
 * What all mappers and reducers share: their spec, rows in, segments and blocks out, and counters.
 */
@InterfaceAudience.Private
package io.tenon.job.task;

import org.apache.hadoop.classification.InterfaceAudience;
