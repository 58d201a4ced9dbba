package io.tenon.input.workbook;

import com.fasterxml.aalto.stax.InputFactoryImpl;
import io.tenon.bytes.BulkInputStream;
import io.tenon.format.TextSource;
import io.tenon.spec.BadInputException;
import io.tenon.storage.ReadAhead;
import io.tenon.storage.codec.ArchiveStream;
import io.tenon.storage.codec.ZipMember;
import io.tenon.text.Messages;
import java.io.CharConversionException;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.codehaus.stax2.XMLInputFactory2;

/** One XML part of a workbook, as a stream. Namespaces differ by version, and are ignored. */
final class Xml implements Closeable {
  /** A cell holds 32,767 characters, and an escape takes seven. */
  private static final int MAX_TEXT_CHARS = 7 * 32_767;

  private static final int MAX_EVENT_BYTES = 8 << 20;
  private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");

  private final String fileName;
  private final InputStream in;
  private final XMLStreamReader reader;
  private final StringBuilder text = new StringBuilder();
  private long eventBytes;

  /**
   * Bounds the size of a text or a tag, since the parser holds each whole. It also keeps the parser
   * from closing the part.
   */
  private final class EventBytes extends BulkInputStream {
    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
      if (eventBytes > MAX_EVENT_BYTES) {
        throw damaged("a cell is longer than Excel's limit");
      }
      int count = Xml.this.in.read(into, offset, length);
      eventBytes += count;
      return count;
    }
  }

  Xml(ZipMember part, TextSource file, String fileName) throws IOException {
    this.fileName = fileName;
    in = new ReadAhead(part.open(file, fileName));
    XMLInputFactory factory = new InputFactoryImpl();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    factory.setProperty(XMLInputFactory2.P_LAZY_PARSING, false);
    try {
      reader = factory.createXMLStreamReader(new EventBytes());
    } catch (XMLStreamException e) {
      in.close();
      throw damaged(e);
    }
  }

  private int nextEvent() throws IOException {
    try {
      eventBytes = 0;
      int event = reader.next();
      if (event == XMLStreamConstants.DTD) {
        throw damaged("it has a document type, which could define entities");
      }
      return event;
    } catch (XMLStreamException e) {
      throw damaged(e);
    }
  }

  private void skipElement() throws IOException {
    for (int depth = 1; depth > 0; ) {
      int event = nextEvent();
      depth += event == XMLStreamConstants.START_ELEMENT ? 1 : 0;
      depth -= event == XMLStreamConstants.END_ELEMENT ? 1 : 0;
    }
  }

  /**
   * Moves to the next start tag. False once an element of this name or the part has ended. Of
   * content that comes in several forms, it sees only the one that needs no extension.
   */
  boolean nextWithin(String element) throws IOException {
    for (int event = nextEvent(); event != XMLStreamConstants.END_DOCUMENT; event = nextEvent()) {
      if (event == XMLStreamConstants.START_ELEMENT) {
        if (!is("Choice")) {
          return true;
        }
        skipElement();
      } else if (event == XMLStreamConstants.END_ELEMENT && is(element)) {
        return false;
      }
    }
    verifyRest();
    return false;
  }

  boolean next() throws IOException {
    return nextWithin("");
  }

  boolean is(String element) {
    return reader.getLocalName().equals(element);
  }

  /** Returns the empty string if the attribute is missing. */
  String attribute(String name) {
    for (int i = 0; i < reader.getAttributeCount(); i++) {
      if (reader.getAttributeLocalName(i).equals(name)) {
        return reader.getAttributeValue(i);
      }
    }
    return "";
  }

  boolean isOn(String attribute) {
    return List.of("1", "true").contains(attribute(attribute));
  }

  /** An attribute that is missing is neither on nor off. */
  boolean isOff(String attribute) {
    return List.of("0", "false").contains(attribute(attribute));
  }

  int number(String digits) {
    try {
      return Integer.parseUnsignedInt(digits.strip());
    } catch (NumberFormatException e) {
      throw damaged("it has " + Messages.quote(digits) + " where a whole number belongs");
    }
  }

  int numberIn(String attribute, int ifMissing) {
    String digits = attribute(attribute);
    return digits.isEmpty() ? ifMissing : number(digits);
  }

  /** The text of the current element, which has no children. */
  String text() throws IOException {
    text.setLength(0);
    appendText();
    return text.toString();
  }

  private void appendText() throws IOException {
    for (int event = nextEvent(); event != XMLStreamConstants.END_ELEMENT; event = nextEvent()) {
      if (event == XMLStreamConstants.CHARACTERS || event == XMLStreamConstants.CDATA) {
        text.append(reader.getTextCharacters(), reader.getTextStart(), reader.getTextLength());
      }
      if (text.length() > MAX_TEXT_CHARS) {
        throw damaged("a cell is longer than Excel's limit");
      }
    }
  }

  /** The runs of the current string element, without the reading aids of Japanese. */
  String richText() throws IOException {
    String element = reader.getLocalName();
    text.setLength(0);
    while (nextWithin(element)) {
      if (is("t")) {
        appendText();
      } else if (is("rPh")) {
        skipElement();
      }
    }
    return unescape(text.toString());
  }

  static String unescape(String text) {
    return text.indexOf('_') < 0 || !text.contains("_x")
        ? text
        : ESCAPE
            .matcher(text)
            .replaceAll(
                escape ->
                    Matcher.quoteReplacement(
                        String.valueOf((char) Integer.parseInt(escape.group(1), 16))))
            // A lone surrogate would become a question mark, but U+FFFF is refused in a row of
            // data.
            .replaceAll("\\p{Cs}", "\uFFFF");
  }

  /** Reads the rest of the part, since its checksum is verified only at the end. */
  void verifyRest() throws IOException {
    in.transferTo(OutputStream.nullOutputStream());
  }

  BadInputException damaged(String cause) {
    return ArchiveStream.damaged(fileName, cause);
  }

  private BadInputException damaged(XMLStreamException e) throws IOException {
    if (e.getCause() instanceof IOException storage
        && !(storage instanceof CharConversionException)) {
      throw storage;
    }
    return damaged("its XML is not well-formed");
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
