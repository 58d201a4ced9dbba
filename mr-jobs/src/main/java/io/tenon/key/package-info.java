/**
 * Turns key columns into bytes that compare with memcmp, and into the text that is hashed. No
 * Hadoop types.
 */
@InterfaceAudience.Private
package io.tenon.key;

import org.apache.hadoop.classification.InterfaceAudience;
