/** Reads rows of delimited text from a chunk, and samples them. */
@InterfaceAudience.Private
package io.tenon.input.delimited;

import org.apache.hadoop.classification.InterfaceAudience;
