/**
 * An input as a table, whatever its format: what a format must give, and what is done above it for
 * all of them.
 */
@InterfaceAudience.Private
package io.tenon.input;

import org.apache.hadoop.classification.InterfaceAudience;
