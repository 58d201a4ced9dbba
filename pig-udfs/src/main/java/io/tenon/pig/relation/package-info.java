/** The fields, keys and options of a relation that Tenon has loaded or keyed. */
@InterfaceAudience.Private
package io.tenon.pig.relation;

import org.apache.hadoop.classification.InterfaceAudience;
