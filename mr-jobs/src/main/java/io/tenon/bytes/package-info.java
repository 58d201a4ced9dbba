/** Slices, buffers and fast operations on byte arrays. */
@InterfaceAudience.Private
package io.tenon.bytes;

import org.apache.hadoop.classification.InterfaceAudience;
