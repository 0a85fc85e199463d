package org.setwise.report;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/**
 * Rotates the forks of two facing outlines so that few of the lines between their tips cross.
 *
 * <p>With one side fixed, the best order of each fork of the other is found on its own. The sides
 * take turns until neither gains; then a few forks are rotated at random, and the result is kept if
 * it is better.
 */
final class Untangler {
  private static final int RESTARTS = 150;

  /** The leaves that a tip on the left shares with a tip on the right, by their indices. */
  record Link(int left, int right, int leaves) {}

  private final Side left;
  private final Side right;

  private Untangler(Outline leftOutline, Outline rightOutline, List<Link> links) {
    left = new Side(leftOutline);
    right = new Side(rightOutline);
    for (Link link : links) {
      // The square root keeps a thick line from outweighing all the thin ones.
      double weight = Math.sqrt(link.leaves());
      left.link(link.left(), rightOutline.tips().get(link.right()), weight);
      right.link(link.right(), leftOutline.tips().get(link.left()), weight);
    }
  }

  /** Reorders both outlines, the same way every time. */
  static void untangle(Outline left, Outline right, List<Link> links) {
    new Untangler(left, right, links).search();
  }

  private void search() {
    Random random = new Random(1);
    double fewest = descend(left, right);
    for (int restart = 0; restart < RESTARTS && fewest > 0; restart++) {
      List<List<Clade>> leftOrder = left.order();
      List<List<Clade>> rightOrder = right.order();
      Side rotated = restart % 2 == 0 ? left : right;
      rotated.rotateSome(random);
      double crossings = descend(rotated, rotated == left ? right : left);
      if (crossings <= fewest) {
        fewest = crossings;
      } else {
        left.restore(leftOrder);
        right.restore(rightOrder);
      }
    }
  }

  /** Reorders the sides in turn until the crossings stop falling, and returns their weight. */
  private static double descend(Side fixed, Side other) {
    double before;
    double after = Double.POSITIVE_INFINITY;
    do {
      before = after;
      other.orderAgainst(fixed);
      after = fixed.orderAgainst(other);
    } while (after < before);
    return after;
  }

  private record End(Clade tip, double weight) {}

  /** A clade, and the weight of its lines that end in each row of the other side. */
  private record Subtree(Clade clade, double[] weights) {
    double barycentre() {
      double sum = 0;
      double total = 0;
      for (int row = 0; row < weights.length; row++) {
        sum += row * weights[row];
        total += weights[row];
      }
      return total > 0 ? sum / total : 0;
    }
  }

  private static final class Side {
    private final Outline outline;
    private final Map<Clade, List<End>> ends = new HashMap<>();
    private double crossings;

    Side(Outline outline) {
      this.outline = outline;
    }

    void link(int tip, Clade other, double weight) {
      ends.computeIfAbsent(outline.tips().get(tip), key -> new ArrayList<>())
          .add(new End(other, weight));
    }

    /** Orders every fork to suit the other side, and returns the weight of the crossings left. */
    double orderAgainst(Side other) {
      crossings = 0;
      arrange(outline.root(), other.outline.tips().size());
      outline.root().placeRows(0);
      return crossings;
    }

    private Subtree arrange(Clade clade, int rows) {
      double[] weights = new double[rows];
      for (End end : ends.getOrDefault(clade, List.of())) {
        weights[(int) end.tip().row()] += end.weight();
      }
      List<Subtree> children = new ArrayList<>();
      for (Clade child : clade.children) {
        children.add(arrange(child, rows));
      }
      if (children.size() > 2) {
        children.sort(Comparator.comparingDouble(Subtree::barycentre));
      } else if (children.size() == 2) {
        double[] upper = children.get(0).weights();
        double[] lower = children.get(1).weights();
        if (cross(upper, lower) > cross(lower, upper)) {
          Collections.reverse(children);
        }
      }
      for (int k = 0; k < children.size(); k++) {
        clade.children.set(k, children.get(k).clade());
        double[] added = children.get(k).weights();
        crossings += cross(weights, added);
        for (int row = 0; row < rows; row++) {
          weights[row] += added[row];
        }
      }
      return new Subtree(clade, weights);
    }

    /** A line from above crosses each line from below that ends in an earlier row. */
    private static double cross(double[] above, double[] below) {
      double crossings = 0;
      double earlier = 0;
      for (int row = 0; row < above.length; row++) {
        crossings += above[row] * earlier;
        earlier += below[row];
      }
      return crossings;
    }

    void rotateSome(Random random) {
      List<Clade> forks = outline.forks();
      for (int turns = 1 + random.nextInt(3); turns > 0; turns--) {
        Collections.reverse(forks.get(random.nextInt(forks.size())).children);
      }
      outline.root().placeRows(0);
    }

    List<List<Clade>> order() {
      return outline.forks().stream().map(fork -> List.copyOf(fork.children)).toList();
    }

    void restore(List<List<Clade>> order) {
      for (int fork = 0; fork < order.size(); fork++) {
        Collections.copy(outline.forks().get(fork).children, order.get(fork));
      }
      outline.root().placeRows(0);
    }
  }
}
