/**
 * Turns a Talend job into job files. It only builds specs; {@link io.tenon.talend.TalendImport} is
 * the way in.
 */
@InterfaceAudience.Private
package io.tenon.talend;

import org.apache.hadoop.classification.InterfaceAudience;
