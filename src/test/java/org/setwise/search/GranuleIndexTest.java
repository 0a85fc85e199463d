package org.setwise.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.lucene.util.BytesRef;
import org.junit.jupiter.api.Test;
import org.setwise.rough.Direction;
import org.setwise.rough.Dominance;
import org.setwise.rough.Expansion.Addition;
import org.setwise.rough.Granulation;
import org.setwise.rough.GranuleKind;
import org.setwise.rough.Level;
import org.setwise.rough.NeighbourGraph;
import org.setwise.rough.Part;
import org.setwise.run.Run;

final class GranuleIndexTest {
  private static final int ALL = Integer.MAX_VALUE;
  private static final int NEIGHBOURS = 3;

  /** Texts of fewer than 40 words, whose lengths Lucene keeps exactly. */
  private static List<String> randomTexts(int count, int vocabulary, long seed) {
    Random random = new Random(seed);
    List<String> texts = new ArrayList<>();
    while (texts.size() < count) {
      texts.add(
          random
              .doubles(random.nextInt(39))
              .mapToObj(draw -> "w" + (int) Math.pow(vocabulary, draw))
              .collect(Collectors.joining(" ")));
    }
    return texts;
  }

  private static GranuleIndex index(List<String> texts, int threads) {
    Run run = Run.of(threads);
    return GranuleIndex.build(WordIndex.build(texts, Language.NONE, run), NEIGHBOURS, run);
  }

  private static List<Hit> search(GranuleIndex index, String query, int top) {
    return index.search(index.words().syntax(query), GranuleParts.WHOLE, top);
  }

  private static int[] documents(List<Hit> hits) {
    return hits.stream().mapToInt(Hit::document).toArray();
  }

  @Test
  void scoresAreThoseOfTheFormulas() {
    for (int seed = 0; seed < 4; seed++) {
      // With at most 40 different words, all are feedback words, and no tie decides which.
      List<String> texts = randomTexts(50, 40, seed);
      List<String> titles =
          texts.stream().map(text -> text.replaceAll("^(\\w+( \\w+){0,3}).*", "$1")).toList();
      WordIndex words = WordIndex.build(texts, Language.NONE, Run.single());
      GranuleIndex index = GranuleIndex.build(words, titles, NEIGHBOURS, Run.single());
      List<String> query = List.of("w30", "w17", "w17", "absent", "w9");
      double[] expected = new PlainRanking(texts, titles, index.links).scores(query);
      double[] actual = new double[texts.size()];
      index
          .search(index.words().words(String.join(" ", query)), GranuleParts.WHOLE, ALL)
          .forEach(hit -> actual[hit.document()] = hit.score());
      assertThat(actual).containsExactly(expected, within(1e-5));
    }
  }

  @Test
  void ratesScoreAsLuceneDoes() {
    List<String> texts = new ArrayList<>(randomTexts(60, 30, 1));
    texts.add("w5 w6 w7 ".repeat(333));
    WordIndex words = WordIndex.build(texts, Language.NONE, Run.single());
    WordPostings postings = new WordPostings(words, Run.single());
    float[] actual = new float[texts.size()];
    int word = postings.find(new BytesRef("w5"));
    postings.rates(word, postings.scoring(word, 2, actual));
    float[] expected = new float[texts.size()];
    words.search(words.words("w5 w5"), ALL).forEach(hit -> expected[hit.document()] = hit.score());
    assertThat(actual).containsExactly(expected, within(1e-5f));
  }

  @Test
  void hitsAreTheMatchesAndWhatTheRoughSetExpansionAdds() {
    GranuleIndex index = index(randomTexts(200, 400, 2), 1);
    double[] years =
        new Random(3).ints(200, 0, 5).mapToDouble(y -> y == 0 ? Double.NaN : y).toArray();
    Dominance dominance =
        new Dominance(List.of(new Dominance.Criterion(row -> years[row], Direction.MORE)));
    int[][] links = IntStream.range(0, 200).mapToObj(index.links::columns).toArray(int[][]::new);
    Granulation granulation = new Granulation(NeighbourGraph.of(links), dominance);
    for (String text : List.of("w40 w90", "(w3 AND w25) w60", "\"w2 w3\" w15?")) {
      TextQuery query = index.words().syntax(text);
      for (Set<Part> parts :
          List.of(Set.of(Part.values()), Set.of(Part.BETTER), Set.of(Part.WORSE, Part.SAME))) {
        List<Hit> hits = index.search(query, new GranuleParts(dominance, parts), ALL);
        int[] matches = documents(hits.stream().filter(Hit::matched).toList());
        assertThat(matches).containsExactlyInAnyOrder(documents(index.words().search(query, ALL)));
        List<Addition> added =
            granulation.expand(matches, new GranuleKind(Level.SU, parts), Run.single()).additions();
        assertThat(
                hits.stream().filter(h -> !h.matched()).map(h -> List.of(h.document(), h.match())))
            .isNotEmpty()
            .containsExactlyInAnyOrderElementsOf(
                added.stream().map(addition -> List.of(addition.row(), addition.match())).toList());
      }
    }
  }

  @Test
  void theOnlyMatchComesBeforeItsNearCopy() {
    String shared = "a b c d e f g h i j k l m n o p q r s t ".repeat(8);
    GranuleIndex index = index(List.of(shared, shared + "rare", "x y z a", "x y"), 1);
    assertThat(documents(search(index, "rare", 2))).containsExactly(1, 0);
  }

  @Test
  void anExcludedDocumentIsNeitherBroughtInNorBringsAnyIn() {
    GranuleIndex index = index(List.of("cat fur", "fur dog", "fur paw", "cat dog bone", "bone"), 1);
    assertThat(documents(search(index, "cat", ALL))).containsExactlyInAnyOrder(0, 1, 2, 3, 4);
    assertThat(documents(search(index, "cat -dog", ALL))).containsExactly(0, 2);
    assertThat(documents(search(index, "cat NOT dog", ALL))).containsExactly(0, 2);
  }

  @Test
  void requiredWordsBindWhatIsBroughtIn() {
    GranuleIndex index = index(List.of("cat fur", "fur dog", "fur paw", "cat dog bone", "bone"), 1);
    for (String query :
        List.of("+cat +fur", "cat AND fur", "(+cat +fur)^2", "(cat AND fur) -paw")) {
      assertThat(documents(search(index, query, ALL))).as(query).containsExactly(0);
    }
    assertThat(documents(search(index, "+fur bone", ALL))).containsExactlyInAnyOrder(0, 1, 2);
    assertThat(documents(search(index, "(cat AND fur) OR (dog AND bone)", ALL)))
        .containsExactlyInAnyOrder(0, 3);
    assertThat(documents(search(index, "(cat -dog) (paw -dog)", ALL)))
        .containsExactlyInAnyOrder(0, 2);
    assertThat(search(index, "+zebra* cat", ALL)).isEmpty();
  }

  @Test
  void aDocumentWhoseTitleIsTheQueryComesFirst() {
    List<String> titles =
        List.of("The Who: live", "", "The Who", "Flat tyres", "Flat Tyre!", "", "");
    List<String> bodies =
        List.of(
            "a record",
            "flat tyre flat tyre pump",
            "a band",
            "flat tyre flat tyre pump patch",
            "long and quite unlike the others " + "word ".repeat(50),
            "# Dr. Pump? Yes\n" + "air ".repeat(50),
            "pump patch . " + "glue ".repeat(50));
    List<String> texts =
        IntStream.range(0, 7).mapToObj(row -> titles.get(row) + "\n" + bodies.get(row)).toList();
    WordIndex words = WordIndex.build(texts, Language.ENGLISH, Run.single());
    GranuleIndex index = GranuleIndex.build(words, titles, NEIGHBOURS, Run.single());
    Map.of("the who", 2, "flat tyre", 4, "flat tyres", 3, "dr pump yes", 5, "Pump patch", 6)
        .forEach(
            (query, row) ->
                assertThat(index.search(words.words(query), GranuleParts.WHOLE, 1))
                    .as(query)
                    .containsExactly(new Hit(row, 1, row)));
    assertThat(documents(search(index, "pump -patch", ALL))).doesNotContain(6);
  }

  @Test
  void aMatchThatStandsOutComesBeforeACrowdOfLikeDocuments() {
    List<String> texts = new ArrayList<>(randomTexts(200, 400, 5));
    String crowd = IntStream.range(0, 100).mapToObj(i -> "c" + i).collect(Collectors.joining(" "));
    texts.addAll(Collections.nCopies(6, crowd + " moon orbit"));
    texts.add("lone ".repeat(90) + "moon orbit " + "lone ".repeat(10) + "mass");
    GranuleIndex index = index(texts, 1);
    assertThat(documents(search(index, "moon orbit mass", 1))).containsExactly(texts.size() - 1);
  }

  @Test
  void neitherThreadsNorTheNumberAskedForChangeTheRanking() {
    List<String> texts = randomTexts(4100, 100_000, 4);
    List<Hit> deep = search(index(texts, 1), "w2 w500", 2000);
    GranuleIndex parallel = index(texts, 3);
    assertThat(search(parallel, "w2 w500", 2000)).hasSize(2000).isEqualTo(deep);
    assertThat(search(parallel, "w2 w500", 7)).isEqualTo(deep.subList(0, 7));
    assertThat(deep.stream().filter(Hit::matched))
        .allMatch(
            hit ->
                !Collections.disjoint(
                    Arrays.asList(texts.get(hit.document()).split(" ")), List.of("w2", "w500")));
  }

  @Test
  void collectionsWithNoWordsOrOneDocumentAnswer() {
    assertThat(search(index(List.of(), 1), "cat", 5)).isEmpty();
    assertThat(search(index(List.of("", " ?"), 1), "cat", 5)).isEmpty();
    assertThat(search(index(List.of("cat"), 1), "cat", 5)).containsExactly(new Hit(0, 1, 0));
    assertThat(documents(search(index(List.of("dog", "cat"), 1), "cat^0", 5))).containsExactly(1);
  }
}
