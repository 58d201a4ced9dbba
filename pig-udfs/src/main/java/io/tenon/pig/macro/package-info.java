/** The functions that the macros call. Scripts do not name them. */
@InterfaceAudience.Private
package io.tenon.pig.macro;

import org.apache.hadoop.classification.InterfaceAudience;
