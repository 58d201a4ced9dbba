/**
 * Chooses the format of an input, proposes a type for its columns, and judges the evidence that
 * tasks bring back.
 */
@InterfaceAudience.Private
package io.tenon.infer;

import org.apache.hadoop.classification.InterfaceAudience;
