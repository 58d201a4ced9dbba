/** The list of commands, from a spec to the code that runs it. */
@InterfaceAudience.Private
package io.tenon.command;

import org.apache.hadoop.classification.InterfaceAudience;
