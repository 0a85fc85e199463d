<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.knime.workbench.repository.categories">
    <category level-id="setwise" path="/" name="Setwise" icon="icons/setwise.png"
        description="Compare clusterings and dendrograms, analyse incomplete tables, learn readable rules."/>
  </extension>

  <!-- Saved workflows name these classes, so none is ever renamed or moved. -->
  <extension point="org.knime.workbench.repository.nodes">
    <node category-path="/setwise" factory-class="org.setwise.knime.clustering.ClusteringComparisonNodeFactory"/>
    <node category-path="/setwise" factory-class="org.setwise.knime.clustering.DendrogramBuilderNodeFactory"/>
    <node category-path="/setwise" factory-class="org.setwise.knime.clustering.ClusterStabilityNodeFactory"/>
    <node category-path="/setwise" factory-class="org.setwise.knime.clustering.DendrogramComparisonNodeFactory"/>
    <node category-path="/setwise" factory-class="org.setwise.knime.rough.GranulationNodeFactory"/>
    <node category-path="/setwise" factory-class="org.setwise.knime.rough.ApproximationNodeFactory"/>
    <node category-path="/setwise" factory-class="org.setwise.knime.rough.ReductNodeFactory"/>
    <node category-path="/setwise" factory-class="org.setwise.knime.rough.QueryNodeFactory"/>
    <node category-path="/setwise" factory-class="org.setwise.knime.rough.GranuleSearchNodeFactory"/>
    <node category-path="/setwise" factory-class="org.setwise.knime.rules.RuleLearnerNodeFactory"/>
    <node category-path="/setwise" factory-class="org.setwise.knime.rules.RulePredictorNodeFactory"/>
    <node category-path="/setwise" factory-class="org.setwise.knime.rules.MultisetNeighboursNodeFactory"/>
    <node category-path="/setwise" factory-class="org.setwise.knime.ExampleDataNodeFactory"/>
  </extension>

  <extension point="org.knime.core.PortType">
    <portType name="Perturbation Rules" color="#1f6fb2"
        objectClass="org.setwise.knime.rules.RulesPortObject"
        objectSerializer="org.setwise.knime.rules.RulesPortObject$Serializer"
        specClass="org.setwise.knime.rules.RulesPortSpec"
        specSerializer="org.setwise.knime.rules.RulesPortSpec$Serializer"/>
  </extension>
</plugin>
