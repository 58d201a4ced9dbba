/** The partitioning's job, mapper and reducer, and the count of rows that round-robin needs. */
@InterfaceAudience.Private
package io.tenon.partition;

import org.apache.hadoop.classification.InterfaceAudience;
