/** The partitioning's job, mapper and reducer, and the counting pass that some methods need. */
@InterfaceAudience.Private
package io.tenon.partition;

import org.apache.hadoop.classification.InterfaceAudience;
