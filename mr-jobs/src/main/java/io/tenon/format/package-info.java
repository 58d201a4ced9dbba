/**
 * The grammar of delimited text: dialects, the scanner, record boundaries and the field writer. No
 * Hadoop types.
 */
@InterfaceAudience.Private
package io.tenon.format;

import org.apache.hadoop.classification.InterfaceAudience;
