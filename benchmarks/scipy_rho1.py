"""The baseline for rho1: a scipy.sparse contingency table, and the best match of each cluster.

usage: scipy_rho1.py FILE REPEATS

FILE holds two partitions as little-endian 32-bit labels from 0, with no label unused. Prints the
median time of REPEATS runs, for the table alone and for rho1, and the distance.
"""

import statistics
import sys

import numpy as np
from scipy.sparse import coo_matrix, csr_matrix

from clock import CLOCK


def rho1(table: csr_matrix) -> float:
    row_sizes = np.asarray(table.sum(axis=1)).ravel()
    column_sizes = np.asarray(table.sum(axis=0)).ravel()
    union = np.repeat(row_sizes, np.diff(table.indptr)) + column_sizes[table.indices] - table.data
    similarity = csr_matrix((table.data / union, table.indices, table.indptr))
    worst = [similarity.max(axis=axis).toarray().min() for axis in (0, 1)]
    return float(1 - np.mean(worst))


def main() -> None:
    first, second = np.fromfile(sys.argv[1], "<i4").reshape(2, -1)
    table_times, times = [], []
    for _ in range(int(sys.argv[2])):
        start = CLOCK()
        table = coo_matrix((np.ones(len(first), np.int32), (first, second))).tocsr()
        table_times.append(CLOCK() - start)
        distance = rho1(table)
        times.append(CLOCK() - start)
    print("table seconds", statistics.median(table_times))
    print("seconds", statistics.median(times))
    print("distance", repr(distance))


if __name__ == "__main__":
    main()
