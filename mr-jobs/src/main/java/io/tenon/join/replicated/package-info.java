/** The map-side join against a table of the smaller side. */
@InterfaceAudience.Private
package io.tenon.join.replicated;

import org.apache.hadoop.classification.InterfaceAudience;
