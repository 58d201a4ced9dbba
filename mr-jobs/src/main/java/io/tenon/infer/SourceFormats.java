package io.tenon.infer;

import io.tenon.input.TableHead;
import io.tenon.input.TableRequest;
import io.tenon.input.parquet.ParquetSignature;
import io.tenon.input.parquet.ParquetSniffer;
import io.tenon.input.text.DelimitedFile;
import io.tenon.input.text.FileSignature;
import io.tenon.input.text.TextFile;
import io.tenon.input.text.layout.TextSniffer;
import io.tenon.input.workbook.SheetFile;
import io.tenon.spec.ReadSpec;
import io.tenon.storage.listing.StoredFile;
import java.io.IOException;
import org.apache.hadoop.conf.Configuration;

/**
 * Chooses the format of an input's files by their content. Nothing else above the formats names
 * one.
 */
final class SourceFormats {
  private SourceFormats() {}

  static TableHead sniff(TableRequest request) throws IOException {
    if (ParquetSignature.marksFirstOf(request.files(), request.conf())) {
      return new ParquetSniffer(request).sniff();
    }
    return TextSniffer.sniff(request, stored -> asText(stored, request.options(), request.conf()));
  }

  private static TextFile asText(StoredFile stored, ReadSpec options, Configuration conf)
      throws IOException {
    FileSignature signature = FileSignature.of(DelimitedFile.plain(stored), conf);
    TextFile sheet = SheetFile.of(stored, signature, options, conf);
    return sheet != null ? sheet : DelimitedFile.of(stored, signature, options, conf);
  }
}
