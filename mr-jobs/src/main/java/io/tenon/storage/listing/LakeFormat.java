package io.tenon.storage.listing;

/** A format of tables whose files keep deleted rows. A subfolder of the table gives it away. */
enum LakeFormat {
  DELTA("_delta_log", "a Delta Lake table, whose _delta_log says which files count"),
  HUDI(".hoodie", "a Hudi table, whose .hoodie folder says which files count"),

  /** Iceberg comes last, since the others can write Iceberg's metadata beside their own. */
  ICEBERG("metadata", "an Iceberg table, whose metadata folder says which files count");

  final String subfolder;
  final String description;

  LakeFormat(String subfolder, String description) {
    this.subfolder = subfolder;
    this.description = description;
  }

  /** Iceberg's subfolder has so common a name that only a file in it proves a table. */
  boolean needsProof() {
    return this == ICEBERG;
  }

  /** Whether a name in the subfolder proves a table. */
  boolean isProvenBy(String name) {
    return !needsProof() || name.endsWith(".metadata.json") || name.endsWith(".metadata.json.gz");
  }
}
