/**
 * Pig's loader, storer, key functions and partitioners. Scripts name the public classes; as Java
 * they are internal.
 */
@InterfaceAudience.Private
package io.tenon.pig;

import org.apache.hadoop.classification.InterfaceAudience;
