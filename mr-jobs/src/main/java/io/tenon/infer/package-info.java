/**
 * All guessing. It proposes how to read an input, and judges the evidence that tasks bring back.
 */
@InterfaceAudience.Private
package io.tenon.infer;

import org.apache.hadoop.classification.InterfaceAudience;
