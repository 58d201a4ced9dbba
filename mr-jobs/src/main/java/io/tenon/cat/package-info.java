/** The job and the mapper that copy rows in their order. */
@InterfaceAudience.Private
package io.tenon.cat;

import org.apache.hadoop.classification.InterfaceAudience;
