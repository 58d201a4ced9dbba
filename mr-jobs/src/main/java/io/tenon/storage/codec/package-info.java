/** Compression, and readers that tell a whole archive from a truncated one. */
@InterfaceAudience.Private
package io.tenon.storage.codec;

import org.apache.hadoop.classification.InterfaceAudience;
