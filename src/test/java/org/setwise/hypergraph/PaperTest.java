package org.setwise.hypergraph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The worked examples of Karoński and Palka, as exact fractions. */
final class PaperTest {
  private static final Map<String, String> EXAMPLE_1 =
      Map.of("H1", "1236 356 4", "H2", "124 356 23 45", "H3", "123 356 45");

  private static final Map<String, String> EXAMPLE_2 =
      Map.of("A1", "((12)(34))", "A2", "(((12)3)4)", "A3", "((123)4)", "A4", "(1234)");

  /** The 23 populations are a to w. Each A is the connected components of its B. */
  private static final Map<String, String> POPULATIONS =
      Map.of(
          "A1", "ab c dejklmo f g h i n pqrs t u v w",
          "A2", "abcdefgjklmo h i npqrsv t u w",
          "A3", "abcdefghjklmnopqrstuv i w",
          "B1", "ab c de el f g h i jklmo n pq prs t u v w",
          "B2", "abdegjklmo bc ef h i npqrs rv t u w",
          "B3", "abdefghjklmo bc i nopqrs rt rv tu w");

  @ParameterizedTest
  @CsvSource({"H1,H2,11,20", "H1,H3,1,2", "H2,H3,5,12"})
  void example1(String first, String second, double numerator, double denominator) {
    assertThat(rho1(EXAMPLE_1, first, second)).isCloseTo(numerator / denominator, within(1e-15));
  }

  @ParameterizedTest
  @CsvSource({"A1,A2,1,4", "A1,A3,13,36", "A2,A3,1,9", "A1,A4,1,3", "A2,A4,1,4", "A3,A4,1,6"})
  void table1(String first, String second, double numerator, double denominator) {
    Tree one = Samples.tree(EXAMPLE_2.getOrDefault(first, ""));
    Tree other = Samples.tree(EXAMPLE_2.getOrDefault(second, ""));
    assertThat(Rho2.compare(one, other).distance()).isEqualTo(numerator / denominator);
  }

  /** The paper prints .800 for A1 and A3, a slip for 17/21. */
  @ParameterizedTest
  @CsvSource({
    "A2,A1,2,3", "A3,A1,17,21", "A3,A2,29,42", "B1,A1,1,2", "B1,A2,3,4",
    "B1,A3,6,7", "B2,A1,7,10", "B2,A2,1,2", "B2,A3,31,42", "B2,B1,7,10",
    "B3,A1,17,24", "B3,A2,7,8", "B3,A3,2,3", "B3,B1,3,4", "B3,B2,17,24"
  })
  void table2(String first, String second, double numerator, double denominator) {
    assertThat(rho1(POPULATIONS, first, second)).isCloseTo(numerator / denominator, within(1e-15));
  }

  private static double rho1(Map<String, String> families, String first, String second) {
    return Rho1.compare(
            Samples.clustering(families.getOrDefault(first, "")),
            Samples.clustering(families.getOrDefault(second, "")))
        .distance();
  }
}
