/** Tells how a column's values are spelled, as evidence for its type. No Hadoop types. */
@InterfaceAudience.Private
package io.tenon.key.spelling;

import org.apache.hadoop.classification.InterfaceAudience;
