/** What reading and writing Parquet share: its footer and its types. */
@InterfaceAudience.Private
package io.tenon.parquet;

import org.apache.hadoop.classification.InterfaceAudience;
