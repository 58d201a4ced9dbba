/**
 * Descriptions of an input's files and chunks, and the evidence of what was in them. Nothing here
 * guesses.
 */
@InterfaceAudience.Private
package io.tenon.input;

import org.apache.hadoop.classification.InterfaceAudience;
