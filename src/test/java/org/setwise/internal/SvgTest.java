package org.setwise.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.StringReader;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Document;
import org.xml.sax.InputSource;

class SvgTest {
  @Test
  void anyLabelLeavesThePictureWellFormed() throws Exception {
    String label = "a\0b\33c\n<d> & 'e' \"f\" \ud83d\ude00" + (char) 0xFFFF + (char) 0xD800;
    Svg svg = new Svg(10, 10);
    svg.text(0, 0, label, Svg.Anchor.START);
    Document parsed =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(new InputSource(new StringReader(svg.markup())));
    assertThat(parsed.getElementsByTagName("text").item(0).getTextContent())
        .isEqualTo("a b c <d> & 'e' \"f\" \ud83d\ude00");
  }
}
