/** A spec to and from a job file, and to a Pig script or an Oozie workflow. */
@InterfaceAudience.Private
package io.tenon.emit;

import org.apache.hadoop.classification.InterfaceAudience;
