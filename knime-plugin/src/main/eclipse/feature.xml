<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.setwise.knime.feature" label="Setwise" version="@version@" provider-name="Setwise">
  <description>Nodes that compare clusterings and dendrograms, analyse incomplete tables with rough sets, and learn readable rules.</description>
  <license url="https://www.gnu.org/licenses/gpl-3.0.txt">Setwise is free software under the GNU General Public License, version 3 or any later version. It comes with no warranty.</license>
  <plugin id="org.setwise.knime" version="@version@" unpack="true"/>
</feature>
