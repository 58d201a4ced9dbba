package io.tenon.cluster;

import java.util.Random;

/**
 * Generated orders (about 230 KB) and clients. Both are in client order, as a merge join needs, and
 * both have repeated keys, keys with no partner and quoted line breaks. One client has about half
 * of the orders.
 */
public final class SampleData {
  private static final int CLIENTS = 600;
  private static final int BUSY_CLIENT = 301;

  private SampleData() {}

  public static String orders() {
    Random random = new Random(1);
    StringBuilder csv = new StringBuilder("order,client,amount,note\n");
    int order = 0;
    for (int client = 0; client < CLIENTS; client++) {
      int count = client == BUSY_CLIENT ? 3000 : client % 11;
      for (int i = 0; i < count; i++, order++) {
        String note =
            order % 5 == 0 ? "\"fragile,\n \"\"this side up\"\"\"" : "café sample " + order;
        csv.append(order + "," + key(client) + "," + random.nextInt(500) + ".50," + note + "\n");
      }
    }
    return csv.toString();
  }

  public static String clients() {
    StringBuilder csv = new StringBuilder("client,name\n");
    for (int client = 0; client < CLIENTS; client++) {
      if (client % 7 != 3) {
        csv.append(key(client) + ",Client " + client + "\n");
      }
      if (client % 50 == 2) {
        csv.append(key(client) + ",\"Client " + client + ",\n second office\"\n");
      }
    }
    return csv.toString();
  }

  private static String key(int client) {
    return "c" + (1000 + client);
  }
}
