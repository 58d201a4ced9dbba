/** Turns the rows of an input into tuples, for the loader. */
@InterfaceAudience.Private
package io.tenon.pig.load;

import org.apache.hadoop.classification.InterfaceAudience;
