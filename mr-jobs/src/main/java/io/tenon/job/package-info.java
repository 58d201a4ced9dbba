/**
 * The driver's steps for any command: plan, run, verify, balance and publish. It knows no command.
 */
@InterfaceAudience.Private
package io.tenon.job;

import org.apache.hadoop.classification.InterfaceAudience;
