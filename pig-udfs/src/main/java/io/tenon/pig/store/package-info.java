/** Turns tuples into the rows of an output, for the storer. */
@InterfaceAudience.Private
package io.tenon.pig.store;

import org.apache.hadoop.classification.InterfaceAudience;
