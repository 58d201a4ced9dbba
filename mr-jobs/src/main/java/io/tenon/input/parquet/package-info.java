/**
 * Parquet as an input. Each value is spelled as text, and is a field like any other from then on.
 */
@InterfaceAudience.Private
package io.tenon.input.parquet;

import org.apache.hadoop.classification.InterfaceAudience;
