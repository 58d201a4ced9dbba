/** The diff's job, mapper and reducer. */
@InterfaceAudience.Private
package io.tenon.diff;

import org.apache.hadoop.classification.InterfaceAudience;
