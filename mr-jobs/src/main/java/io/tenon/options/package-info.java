/**
 * Options as text: their names and help, how they become a spec, and how a spec is printed as
 * options. The command line, job files and Pig's functions share them.
 */
@InterfaceAudience.Private
package io.tenon.options;

import org.apache.hadoop.classification.InterfaceAudience;
