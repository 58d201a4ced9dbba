package io.tenon.storage.commit;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.util.List;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.QuotaUsage;
import org.apache.hadoop.fs.permission.AclUtil;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.security.AccessControlException;
import org.jspecify.annotations.Nullable;

/** Copies access rights through Hadoop's interface, and with them a folder's quotas on HDFS. */
final class HadoopAccess extends Access {
  private static final long UNCHANGED_QUOTA = Long.MAX_VALUE;

  private final FileSystem fs;

  HadoopAccess(FileSystem fs) {
    this.fs = fs;
  }

  @Override
  int modeOf(Path path) throws IOException {
    return fs.getFileStatus(path).getPermission().toShort();
  }

  @Override
  void copy(List<Pair> pairs) throws IOException {
    for (Pair pair : pairs) {
      FileStatus old = fs.getFileStatus(pair.old());
      FileStatus staged = fs.getFileStatus(pair.staged());

      if (old.isDirectory()) {
        copyQuota(pair);
      }
      if (old.hasAcl()) {
        fs.setAcl(
            pair.staged(),
            AclUtil.getAclFromPermAndEntries(
                old.getPermission(), fs.getAclStatus(pair.old()).getEntries()));
      } else if (staged.hasAcl()) {
        fs.removeAcl(pair.staged());
      }
      int mode = old.getPermission().toShort();
      if (!old.getGroup().equals(staged.getGroup()) && !setOwner(pair, null, old.getGroup())) {
        mode = loseGroup(pair, mode);
      }
      fs.setPermission(pair.staged(), new FsPermission((short) mode));
      if (!old.getOwner().equals(staged.getOwner()) && !setOwner(pair, old.getOwner(), null)) {
        lose("owner", pair);
      }
    }
  }

  private boolean setOwner(Pair pair, @Nullable String user, @Nullable String group)
      throws IOException {
    try {
      fs.setOwner(pair.staged(), user, group);
      return true;
    } catch (AccessControlException | AccessDeniedException e) {
      // HDFS throws the first, and Azure's file system the second.
      return false;
    }
  }

  private void copyQuota(Pair pair) throws IOException {
    QuotaUsage old = fs.getQuotaUsage(pair.old());
    long names = old.getQuota() > 0 ? old.getQuota() : UNCHANGED_QUOTA;
    long space = old.getSpaceQuota() >= 0 ? old.getSpaceQuota() : UNCHANGED_QUOTA;
    if (names == UNCHANGED_QUOTA && space == UNCHANGED_QUOTA) {
      return;
    }
    QuotaUsage needed = fs.getQuotaUsage(pair.staged());
    if (needed.getFileAndDirectoryCount() > names || needed.getSpaceConsumed() > space) {
      throw new IOException("the result exceeds the quota of " + pair.shown());
    }
    try {
      fs.setQuota(pair.staged(), names, space);
    } catch (AccessControlException e) {
      lose("quota, which only an administrator can set", pair);
    }
  }
}
