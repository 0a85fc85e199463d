"""The baseline for rho2: a dense cost matrix in numpy, then scipy's linear_sum_assignment.

usage: scipy_rho2.py FILE LEAVES REPEATS

FILE holds binary trees as little-endian 32-bit integers: LEAVES - 1 merges of two node numbers
each, numbered as scipy does. Every pair of trees is compared. Prints the median time of REPEATS runs
and the mean distance.
"""

import itertools
import statistics
import sys

import numpy as np
from scipy.optimize import linear_sum_assignment

from clock import CLOCK


def add_up(merges: np.ndarray, leaf_rows: np.ndarray) -> np.ndarray:
    """For each merge, the sum of the rows of its leaves."""
    sums = np.empty((len(merges), leaf_rows.shape[1]), leaf_rows.dtype)
    rows = [*leaf_rows, *sums]
    for row, (left, right) in zip(sums, merges.tolist()):
        np.add(rows[left], rows[right], out=row)
    return sums


def mean_distance(trees: np.ndarray) -> float:
    leaves = trees.shape[1] + 1
    members = [add_up(tree, np.eye(leaves, dtype=np.int16)) for tree in trees]
    sizes = [clades.sum(axis=1, dtype=np.int16) for clades in members]
    by_leaf = {j: np.ascontiguousarray(members[j].T) for j in range(1, len(trees))}
    distances = []
    for i, j in itertools.combinations(range(len(trees)), 2):
        shared = add_up(trees[i], by_leaf[j])
        union = sizes[i][:, None] + sizes[j] - shared
        cost = np.divide(union - shared, union, dtype=np.float64)
        distances.append(cost[linear_sum_assignment(cost)].mean())
    return float(np.mean(distances))


def main() -> None:
    trees = np.fromfile(sys.argv[1], "<i4").reshape(-1, int(sys.argv[2]) - 1, 2)
    times = []
    for _ in range(int(sys.argv[3])):
        start = CLOCK()
        distance = mean_distance(trees)
        times.append(CLOCK() - start)
    print("seconds", statistics.median(times))
    print("distance", repr(distance))


if __name__ == "__main__":
    main()
