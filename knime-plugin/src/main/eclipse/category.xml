<?xml version="1.0" encoding="UTF-8"?>
<site>
  <feature id="org.setwise.knime.feature" version="@version@">
    <category name="setwise"/>
  </feature>
  <category-def name="setwise" label="Setwise"/>
</site>
