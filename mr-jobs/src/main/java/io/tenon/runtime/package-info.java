/** All that differs between jobs in this process and jobs on a cluster. */
@InterfaceAudience.Private
package io.tenon.runtime;

import org.apache.hadoop.classification.InterfaceAudience;
