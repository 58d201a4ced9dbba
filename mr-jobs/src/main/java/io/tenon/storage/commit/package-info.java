/**
 * Puts finished outputs in place: all of them or none, through a crash, and one run at a time. It
 * knows files and folders, and nothing of what they hold.
 */
@InterfaceAudience.Private
package io.tenon.storage.commit;

import org.apache.hadoop.classification.InterfaceAudience;
