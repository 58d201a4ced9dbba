/**
 * Where outputs go: files, numbered parts, folders and streams, and the checks before and at their
 * publication.
 */
@InterfaceAudience.Private
package io.tenon.output;

import org.apache.hadoop.classification.InterfaceAudience;
