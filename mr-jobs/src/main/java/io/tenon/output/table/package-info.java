/** Writes the start of a result as a table for a terminal. */
@InterfaceAudience.Private
package io.tenon.output.table;

import org.apache.hadoop.classification.InterfaceAudience;
