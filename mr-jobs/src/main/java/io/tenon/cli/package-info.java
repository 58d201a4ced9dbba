/**
 * The command line: messages, progress, statistics, signals and the exit status. Users name only
 * {@link io.tenon.cli.Main}.
 */
@InterfaceAudience.Private
package io.tenon.cli;

import org.apache.hadoop.classification.InterfaceAudience;
