<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
<w:document {namespaces}>
  <w:body>
    {body}
    <w:sectPr>
      <w:footerReference w:type="default" r:id="rId1"/>
      <w:pgSz w:w="{width}" w:h="{height}"/>
      <w:pgMar w:top="1304" w:right="1440" w:bottom="1304" w:left="1440" w:header="680" w:footer="624" w:gutter="0"/>
    </w:sectPr>
  </w:body>
</w:document>
