package io.tenon.storage;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import org.apache.hadoop.security.UserGroupInformation;

/** Hadoop's user, also for one whom the system has no name for, as in most containers. */
public final class Login {
  private Login() {}

  /** Call it before anything of Hadoop's asks who is running. The first call is slow. */
  public static synchronized void ensure() throws IOException {
    try {
      UserGroupInformation.getCurrentUser();
    } catch (IOException e) {
      if (UserGroupInformation.isSecurityEnabled()) {
        throw e;
      }
      UserGroupInformation.setLoginUser(
          UserGroupInformation.createRemoteUser(
              requireNonNullElse(System.getenv("HADOOP_USER_NAME"), "nobody")));
    }
  }

  public static String userName() throws IOException {
    ensure();
    return UserGroupInformation.getCurrentUser().getShortUserName();
  }
}
