/** Finds the files of folders and globs: each once, and none passed over. */
@InterfaceAudience.Private
package io.tenon.storage.listing;

import org.apache.hadoop.classification.InterfaceAudience;
