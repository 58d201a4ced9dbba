/**
 * What functions know of their whole script, in state that Pig carries between them, and the checks
 * that need it.
 */
@InterfaceAudience.Private
package io.tenon.pig.script;

import org.apache.hadoop.classification.InterfaceAudience;
