/** Parquet as an output. Tasks write row groups, and a footer makes a file of them. */
@InterfaceAudience.Private
package io.tenon.output.parquet;

import org.apache.hadoop.classification.InterfaceAudience;
