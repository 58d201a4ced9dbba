/** A parser and an encoding for each key type. No Hadoop types. */
@InterfaceAudience.Private
package io.tenon.key.codec;

import org.apache.hadoop.classification.InterfaceAudience;
