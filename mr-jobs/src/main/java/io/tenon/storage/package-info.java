/** Paths, the local disk and a run's hidden folders. */
@InterfaceAudience.Private
package io.tenon.storage;

import org.apache.hadoop.classification.InterfaceAudience;
