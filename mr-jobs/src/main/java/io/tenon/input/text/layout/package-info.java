/** Guesses the layout of delimited text: its dialect, its header and the pattern of its rows. */
@InterfaceAudience.Private
package io.tenon.input.text.layout;

import org.apache.hadoop.classification.InterfaceAudience;
