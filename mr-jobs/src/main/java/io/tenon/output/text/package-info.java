/** The format of delimited text, as an output. */
@InterfaceAudience.Private
package io.tenon.output.text;

import org.apache.hadoop.classification.InterfaceAudience;
