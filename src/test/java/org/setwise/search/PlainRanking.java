package org.setwise.search;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** The slow twin of the granule ranking, from the manual's formulas, for a small vocabulary. */
final class PlainRanking {
  private final List<List<String>> documents;
  private final List<List<String>> titles;
  private final List<String> vocabulary;
  private final int count;
  private final long worded;
  private final double meanLength;
  private final double[][] vectors;
  private final double[][] weights;

  PlainRanking(List<String> texts, List<String> titles, SparseRows links) {
    documents = split(texts);
    this.titles = split(titles);
    vocabulary = documents.stream().flatMap(List::stream).distinct().toList();
    count = texts.size();
    worded = documents.stream().filter(words -> !words.isEmpty()).count();
    meanLength = documents.stream().mapToDouble(List::size).sum() / (double) worded;
    vectors = documents.stream().map(this::vector).toArray(double[][]::new);
    weights = new double[count][count];
    for (int doc = 0; doc < count; doc++) {
      for (int other : links.columns(doc)) {
        double squared = Math.pow(dot(vectors[doc], vectors[other]), 2);
        weights[doc][other] += squared;
        weights[other][doc] += squared;
      }
    }
  }

  double[] scores(List<String> query) {
    double[] first =
        scaled(
            doc ->
                bonus(query, doc)
                    + query.stream().mapToDouble(w -> bm25(w, mean(doc, d -> rate(w, d)))).sum());
    List<Integer> leaders =
        IntStream.range(0, count)
            .boxed()
            .sorted(Comparator.comparingDouble(doc -> -first[doc]))
            .limit(10)
            .toList();
    double[] own = new double[count];
    for (int at = 0; at < vocabulary.size(); at++) {
      String word = vocabulary.get(at);
      double weight = 0;
      for (int leader : leaders) {
        weight += Math.pow(first[leader], 4) * vectors[leader][at];
      }
      for (int doc = 0; doc < count; doc++) {
        own[doc] += weight * bm25(word, rate(word, doc));
      }
    }
    double[] second = scaled(doc -> first[doc] > 0 ? mean(doc, d -> own[d]) : 0);
    double total = IntStream.range(0, count).mapToDouble(doc -> odds(query, doc)).sum();
    double[] mixed = new double[count];
    Arrays.setAll(
        mixed, doc -> 0.4 * first[doc] + 0.6 * second[doc] + 3 * odds(query, doc) / total);
    return scaled(doc -> capped(doc, mixed, query));
  }

  private static List<List<String>> split(List<String> texts) {
    return texts.stream()
        .map(t -> t.isEmpty() ? List.<String>of() : List.of(t.split(" ")))
        .toList();
  }

  private double odds(List<String> query, int doc) {
    return contends(query, doc) ? Math.exp(2 * (own(query, doc) + pairs(query, doc))) : 0;
  }

  private double bonus(List<String> query, int doc) {
    return title(query, doc) + (contends(query, doc) ? pairs(query, doc) : 0);
  }

  private boolean contends(List<String> query, int doc) {
    double own = own(query, doc);
    return own > 0 && IntStream.range(0, count).filter(d -> own(query, d) > own).count() < 30;
  }

  private double own(List<String> query, int doc) {
    return title(query, doc) + query.stream().mapToDouble(w -> bm25(w, rate(w, doc))).sum();
  }

  private double title(List<String> query, int doc) {
    double sum = 0;
    double meanTitle = titles.stream().mapToDouble(List::size).sum() / (double) worded;
    for (String word : query) {
      double rate =
          Collections.frequency(titles.get(doc), word)
              / (0.25 + 0.75 * titles.get(doc).size() / meanTitle);
      sum += 0.2 * idf(word, titles) * rate / (rate + 1.2);
    }
    return sum;
  }

  /** For a query in which no pair comes twice. */
  private double pairs(List<String> query, int doc) {
    double sum = 0;
    List<String> known = query.stream().filter(vocabulary::contains).distinct().toList();
    List<String> words = documents.get(doc);
    for (int at = 1; at < known.size(); at++) {
      String one = known.get(at - 1);
      String other = known.get(at);
      int pairs = 0;
      for (int place = 0; place < words.size(); place++) {
        List<String> near =
            words.subList(Math.max(0, place - 8), Math.min(words.size(), place + 9));
        pairs += words.get(place).equals(one) ? Collections.frequency(near, other) : 0;
      }
      double rate = pairs / (0.25 + 0.75 * words.size() / meanLength);
      sum += 0.4 * Math.min(bm25(one, rate), bm25(other, rate));
    }
    return sum;
  }

  private double capped(int doc, double[] scores, List<String> query) {
    return Math.min(
        scores[doc],
        IntStream.range(0, count)
            .filter(other -> other == doc || weights[doc][other] > 0)
            .filter(other -> !Collections.disjoint(documents.get(other), query))
            .mapToDouble(other -> scores[other])
            .max()
            .orElse(0));
  }

  private double[] scaled(IntToDoubleFunction score) {
    double[] scores = IntStream.range(0, count).mapToDouble(score).toArray();
    double most = Arrays.stream(scores).max().orElseThrow();
    return Arrays.stream(scores).map(value -> value / most).toArray();
  }

  private double mean(int doc, IntToDoubleFunction value) {
    double share = Math.min(0.6, meanLength / (meanLength + 70));
    double total = Arrays.stream(weights[doc]).sum() + 0.02;
    double mean = value.applyAsDouble(doc);
    for (int other = 0; other < count; other++) {
      double pull = share * weights[doc][other] / total;
      mean += pull * (value.applyAsDouble(other) - value.applyAsDouble(doc));
    }
    return mean;
  }

  private double rate(String word, int doc) {
    List<String> words = documents.get(doc);
    return Collections.frequency(words, word) / (0.25 + 0.75 * words.size() / meanLength);
  }

  private double bm25(String word, double rate) {
    return idf(word, documents) * rate / (rate + 1.2);
  }

  private double idf(String word, List<List<String>> texts) {
    double holders = (double) texts.stream().filter(words -> words.contains(word)).count();
    return Math.log(1 + ((double) worded - holders + 0.5) / (holders + 0.5));
  }

  private double[] vector(List<String> words) {
    double[] raw =
        vocabulary.stream()
            .mapToDouble(
                w ->
                    words.contains(w)
                        ? (1 + Math.log(Collections.frequency(words, w))) * idf(w, documents)
                        : 0)
            .toArray();
    double length = Math.sqrt(dot(raw, raw));
    return Arrays.stream(raw).map(weight -> length == 0 ? 0 : weight / length).toArray();
  }

  private static double dot(double[] first, double[] second) {
    return IntStream.range(0, first.length).mapToDouble(at -> first[at] * second[at]).sum();
  }
}
