/** The sort's job, mapper and reducer. */
@InterfaceAudience.Private
package io.tenon.sort;

import org.apache.hadoop.classification.InterfaceAudience;
