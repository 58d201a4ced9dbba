/** The types that values have in a file which stores them, whatever its format. */
@InterfaceAudience.Private
package io.tenon.value;

import org.apache.hadoop.classification.InterfaceAudience;
