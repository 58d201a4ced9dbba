/**
 * An output as a table, whatever its format: the segments that tasks write, and what a format must
 * do with them.
 */
@InterfaceAudience.Private
package io.tenon.output.sink;

import org.apache.hadoop.classification.InterfaceAudience;
