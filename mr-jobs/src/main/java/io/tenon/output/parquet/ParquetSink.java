package io.tenon.output.parquet;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNullElse;

import io.tenon.format.OutputDialect;
import io.tenon.output.sink.TableSink;
import io.tenon.parquet.Footer;
import io.tenon.parquet.ParquetTypes;
import io.tenon.value.TypedColumn;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.parquet.format.ColumnChunk;
import org.apache.parquet.format.ColumnMetaData;
import org.apache.parquet.format.ColumnOrder;
import org.apache.parquet.format.FileMetaData;
import org.apache.parquet.format.RowGroup;
import org.apache.parquet.format.SchemaElement;
import org.apache.parquet.format.TypeDefinedOrder;

/** Writes segments of row groups, and the footer that lists them. */
record ParquetSink(OutputDialect rowDialect, List<TypedColumn> columns, long bufferBytes)
    implements TableSink {
  @Override
  public OutputStream open(OutputStream file, Place place, Configuration conf) throws IOException {
    if (place != Place.LATER) {
      file.write(Footer.MAGIC.getBytes(ISO_8859_1));
    }
    return new RowGroupStream(this, file, place == Place.WHOLE);
  }

  @Override
  public boolean isCheapToOpen() {
    return false;
  }

  /**
   * Writes the footer for row groups that lie end to end. Their chunks come with offsets from their
   * own start, which become offsets in the file.
   */
  void writeFooter(List<RowGroup> written, OutputStream out) throws IOException {
    List<RowGroup> groups = new ArrayList<>();
    long offset = Footer.MAGIC.length();
    for (RowGroup unplaced : written) {
      RowGroup group = unplaced.deepCopy().setFile_offset(offset);
      for (ColumnChunk chunk : group.columns) {
        ColumnMetaData place = chunk.meta_data;
        place.data_page_offset += offset;
        if (place.isSetDictionary_page_offset()) {
          place.dictionary_page_offset += offset;
        }
        offset += place.total_compressed_size;
      }
      groups.add(group);
    }
    List<SchemaElement> schema =
        new ArrayList<>(List.of(new SchemaElement("schema").setNum_children(columns.size())));
    columns.forEach(column -> schema.add(ParquetTypes.leafOf(column.name(), column.type())));
    FileMetaData footer =
        new FileMetaData(1, schema, groups.stream().mapToLong(RowGroup::getNum_rows).sum(), groups);
    footer.setColumn_orders(
        Collections.nCopies(columns.size(), ColumnOrder.TYPE_ORDER(new TypeDefinedOrder())));
    // Readers trust statistics only if they can parse the writer's name and version.
    String version =
        requireNonNullElse(ParquetSink.class.getPackage().getImplementationVersion(), "0.0.0");
    Footer.write(footer.setCreated_by("tenon version " + version + " (build release)"), out);
  }
}
