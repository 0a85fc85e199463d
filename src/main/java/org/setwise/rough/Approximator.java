package org.setwise.rough;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.lucene.util.FixedBitSet;
import org.setwise.internal.BitSets;
import org.setwise.options.Option;
import org.setwise.options.Settings;
import org.setwise.options.ValueType;
import org.setwise.rough.tolerance.IdenticalRows;
import org.setwise.run.Run;

/**
 * One way to approximate sets of rows (Wu and Hu, sections IV and V). Point-wise, x is in the lower
 * approximation of X when a granule of x lies inside X, and in the upper when one meets X; the
 * union form collects those granules instead.
 */
public record Approximator(GranuleKind kind, Form form, long searchSteps) {
  public static final Option<List<Part>> PARTS =
      Option.of("part", ValueType.list(ValueType.choice(Part.class)), "Part of the granule")
          .means("Keeps only these parts of each granule.")
          .byDefault(List.of());
  public static final Option<Form> FORM =
      Option.of("form", ValueType.choice(Form.class), "Form")
          .means(
              "Whether an approximation holds the rows whose granule fits, or the union of those "
                  + "granules.")
          .byDefault(Form.POINTWISE);
  public static final Option<Long> SEARCH_STEPS =
      Option.of("search-steps", ValueType.LONG, "Search steps")
          .atLeast(1)
          .means("The steps of a search among maximal classes after which a row is left undecided.")
          .byDefault(10_000L);

  /** Whole SU granules, point-wise: Kryszkiewicz's approximations. */
  public static final Approximator DEFAULT = of(Settings.NONE);

  private static final String STAGE = "approximations";

  public Approximator {
    SEARCH_STEPS.check(searchSteps);
  }

  public static Approximator of(Settings settings) {
    GranuleKind kind = new GranuleKind(settings.get(Level.OPTION), Set.copyOf(settings.get(PARTS)));
    return new Approximator(kind, settings.get(FORM), settings.get(SEARCH_STEPS));
  }

  /** The approximations of the classes of a partition, and their quality. */
  public record Assessment(List<Approximation> classes, Quality quality) {}

  /**
   * The approximations of the classes of a partition.
   *
   * @param classOfRow each row's class, from 0 to {@code classCount - 1}
   */
  public List<Approximation> ofClasses(
      Granulation granulation, int[] classOfRow, int classCount, Run run) {
    return ofFirstClasses(classCount, granulation, classOfRow, classCount, run);
  }

  /** The same, with their quality beside that of shuffled classes. */
  public Assessment assess(Granulation granulation, int[] classOfRow, int classCount, Run run) {
    IdenticalRows identical = granulation.identical;
    ItemClasses classes = new ItemClasses(identical, classOfRow, classCount);
    int[] sizes = new int[identical.itemCount()];
    List<Approximation> approximations =
        approximate(classCount, granulation, classes, BitSets.full(sizes.length), sizes, run);
    double share = Approximation.quality(approximations, identical.rows().length);
    return new Assessment(
        approximations, new ChanceQuality(granulation, classes).compare(share, this, sizes, run));
  }

  /** The approximation of one set. */
  public Approximation of(Granulation granulation, BitSet rows, Run run) {
    int[] classOfRow =
        IntStream.range(0, granulation.rowCount()).map(row -> rows.get(row) ? 0 : 1).toArray();
    return ofFirstClasses(1, granulation, classOfRow, 2, run).get(0);
  }

  /** Whether a row is placed by a search of its own, so that a sample of the rows costs less. */
  boolean searchesEachRow() {
    return kind.level() == Level.SC && (kind.isWhole() || form == Form.POINTWISE);
  }

  /** How many of some rows are in a lower approximation; no other row is searched for. */
  int certainAmong(BitSet rows, Granulation granulation, ItemClasses classes, Run run) {
    IdenticalRows identical = granulation.identical;
    int[] sizes = new int[identical.itemCount()];
    BitSet certain =
        Approximation.positiveRegion(
            approximate(
                classes.count(), granulation, classes, identical.itemsMeeting(rows), sizes, run));
    certain.and(rows);
    return certain.cardinality();
  }

  private List<Approximation> ofFirstClasses(
      int wanted, Granulation granulation, int[] classOfRow, int classCount, Run run) {
    int items = granulation.identical.itemCount();
    ItemClasses classes = new ItemClasses(granulation.identical, classOfRow, classCount);
    return approximate(wanted, granulation, classes, BitSets.full(items), new int[items], run);
  }

  /**
   * Approximates the first classes.
   *
   * @param searched at level SC, the items for which a class is searched
   * @param sizes gets the rows in each item's granule, if the granules have to be found one by one
   */
  private List<Approximation> approximate(
      int wanted,
      Granulation granulation,
      ItemClasses classes,
      FixedBitSet searched,
      int[] sizes,
      Run run) {
    FixedBitSet[] upper = meeting(granulation, classes, sizes, run);
    FixedBitSet once = new FixedBitSet(sizes.length);
    FixedBitSet twice = once.clone();
    for (FixedBitSet items : upper) {
      FixedBitSet again = once.clone();
      again.and(items);
      twice.or(again);
      once.or(items);
    }
    List<Approximation> approximations = new ArrayList<>();
    for (int c = 0; c < wanted; c++) {
      // A granule lies inside the class when it touches no other.
      FixedBitSet touchesOther = once.clone();
      touchesOther.andNot(upper[c]);
      touchesOther.or(twice);
      FixedBitSet lower = classes.itemsMeeting(c).clone();
      lower.andNot(touchesOther);
      Bounds bounds = new Bounds(lower, upper[c], new FixedBitSet(sizes.length));
      approximations.add(complete(granulation, classes, c, bounds, searched, run));
    }
    return approximations;
  }

  /** SU stands in for SC: a class that meets X lies in it, and it is made of classes. */
  private GranuleKind singleKind() {
    return kind.level() == Level.SC ? kind.at(Level.SU) : kind;
  }

  /** For each class, the items whose {@linkplain Granulation#reach reach} holds a row of it. */
  private FixedBitSet[] meeting(
      Granulation granulation, ItemClasses classes, int[] sizes, Run run) {
    int size = granulation.identical.itemCount();
    FixedBitSet[] meeting = BitSets.empty(classes.count(), size);
    GranuleKind single = singleKind();
    if (single.level() == Level.SU && single.isWhole()) {
      // Tolerance is symmetric, so this is the union of the granules of the class.
      for (int c = 0; c < meeting.length; c++) {
        addGranules(granulation, classes.itemsMeeting(c), meeting[c], run);
      }
      return meeting;
    }
    run.forEach(
        STAGE,
        size,
        item -> {
          int[] reach = granulation.reach(item, single, run);
          sizes[item] =
              granulation.identical.rowCount(reach)
                  + (Arrays.binarySearch(reach, item) < 0 ? 1 : 0);
          for (int other : reach) {
            classes.addToClassesOf(other, meeting, item);
          }
        });
    return meeting;
  }

  /** Adds the reach of some items to a set. What is in it already is not looked at again. */
  private void addGranules(Granulation granulation, FixedBitSet items, FixedBitSet set, Run run) {
    GranuleKind single = singleKind();
    int[] members = BitSets.members(items);
    run.forEach(
        STAGE,
        members.length,
        at -> {
          for (int other : granulation.reachOutside(members[at], single, set, run)) {
            BitSets.setAtomically(set, other);
          }
        });
  }

  /** Turns the point-wise bounds by single granules into those of this level and form. */
  private Approximation complete(
      Granulation granulation,
      ItemClasses classes,
      int c,
      Bounds bounds,
      FixedBitSet searched,
      Run run) {
    FixedBitSet inside = bounds.lower.clone();
    if (form == Form.UNION || (kind.level() == Level.SC && kind.isWhole())) {
      addGranules(granulation, inside, bounds.lower, run);
    }
    if (kind.level() == Level.SC) {
      new CliqueApproximation(this, granulation, classes, c, bounds, run)
          .complete(inside, searched);
    } else if (form == Form.UNION) {
      FixedBitSet meeting = bounds.upper.clone();
      meeting.or(classes.itemsMeeting(c));
      addGranules(granulation, meeting, bounds.upper, run);
    }
    // Every granule of x holds x, whatever the classes of the rows identical to it.
    IdenticalRows identical = granulation.identical;
    BitSet lower = identical.rowSetOf(bounds.lower);
    lower.and(classes.rowsOf(c));
    BitSet upper = identical.rowSetOf(bounds.upper);
    upper.or(classes.rowsOf(c));
    BitSet undecided = identical.rowSetOf(bounds.undecided);
    undecided.and(classes.rowsOf(c));
    undecided.andNot(lower);
    return new Approximation(lower, upper, undecided);
  }

  /** An approximation in the making, as sets of items. */
  record Bounds(FixedBitSet lower, FixedBitSet upper, FixedBitSet undecided) {}
}
