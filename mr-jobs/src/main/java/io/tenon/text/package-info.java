/** Pieces of messages, and the syntax that lists of keys and columns share. */
@InterfaceAudience.Private
package io.tenon.text;

import org.apache.hadoop.classification.InterfaceAudience;
