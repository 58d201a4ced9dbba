package io.tenon.cluster;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;
import org.apache.hadoop.minikdc.MiniKdc;
import org.apache.kerby.kerberos.kerb.client.KrbClient;

/**
 * A Kerberos realm for the test cluster. Its daemons have a keytab, and its one user only a ticket.
 */
final class Realm {
  static final String USER = "analyst";

  private final Path folder;

  Realm(Path work) {
    folder = work.resolve("kerberos");
  }

  boolean exists() {
    return Files.exists(folder);
  }

  Path keytab() {
    return folder.resolve("all.keytab");
  }

  Path ticket() {
    return folder.resolve("ticket");
  }

  Path configuration() {
    return folder.resolve("krb5.conf");
  }

  void start() throws Exception {
    Properties settings = MiniKdc.createConf();
    settings.setProperty(MiniKdc.ORG_NAME, "TENON");
    settings.setProperty(MiniKdc.ORG_DOMAIN, "TEST");
    MiniKdc kdc = new MiniKdc(settings, Files.createDirectories(folder).toFile());
    kdc.start();
    kdc.createPrincipal(keytab().toFile(), "root/localhost", "HTTP/localhost", USER);
    Files.copy(kdc.getKrb5conf().toPath(), configuration());

    KrbClient kinit = new KrbClient(folder.toFile());
    kinit.init();
    kinit.storeTicket(
        kinit.requestTgt(USER + "@" + kdc.getRealm(), keytab().toFile()), ticket().toFile());
  }
}
