/** Segments of delimited text, as tasks write them and the driver joins or converts them. */
@InterfaceAudience.Private
package io.tenon.output.delimited;

import org.apache.hadoop.classification.InterfaceAudience;
