/** The map-side join of sorted inputs, and the job that checks and indexes the right one. */
@InterfaceAudience.Private
package io.tenon.join.merge;

import org.apache.hadoop.classification.InterfaceAudience;
