"""Times scipy's linkage, distances included.

Usage: scipy_linkage.py POINTS.csv METHOD OUT
Prints "seconds X" and saves the linkage matrix as OUT.
"""

import os
import sys
import time

import numpy as np
from scipy.cluster.hierarchy import linkage


def main(points_file: str, method: str, out: str) -> None:
    clock = time.process_time if os.environ.get("SETWISE_CLOCK") == "cpu" else time.perf_counter
    points = np.loadtxt(points_file, delimiter=",", skiprows=1)
    start = clock()
    merges = linkage(points, method)
    print("seconds", clock() - start)
    np.savetxt(out, merges)


if __name__ == "__main__":
    main(*sys.argv[1:])
