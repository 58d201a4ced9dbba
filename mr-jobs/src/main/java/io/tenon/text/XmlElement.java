package io.tenon.text;

import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** An element of a small, untrusted XML document. */
public record XmlElement(Element element) {
  /** Gives the root, or throws {@link IllegalArgumentException}. No entity can be declared. */
  public static XmlElement parse(String text) {
    try {
      DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultNSInstance();
      factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
      DocumentBuilder builder = factory.newDocumentBuilder();
      builder.setErrorHandler(new DefaultHandler());
      return new XmlElement(
          builder.parse(new InputSource(new StringReader(text))).getDocumentElement());
    } catch (SAXParseException e) {
      throw new IllegalArgumentException(
          "the XML cannot be read at line " + e.getLineNumber() + ": " + e.getMessage(), e);
    } catch (ParserConfigurationException | SAXException | IOException e) {
      throw new IllegalStateException(e);
    }
  }

  public String name() {
    return element.getLocalName();
  }

  /** An absent attribute gives the empty string. */
  public String attribute(String name) {
    return element.getAttribute(name);
  }

  public List<XmlElement> children(String name) {
    List<XmlElement> found = new ArrayList<>();
    for (Node node = element.getFirstChild(); node != null; node = node.getNextSibling()) {
      if (node instanceof Element child && child.getTagName().equals(name)) {
        found.add(new XmlElement(child));
      }
    }
    return found;
  }
}
