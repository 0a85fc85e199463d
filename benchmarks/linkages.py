"""Times a linkage, distances included.

usage: linkages.py ROUTINE POINTS METHOD OUT

ROUTINE is a function with scipy's signature, such as fastcluster.linkage_vector. POINTS is CSV with
a header. Prints the seconds, and saves the linkage matrix as OUT.
"""

import pkgutil
import sys

import numpy as np

from clock import CLOCK


def main(routine: str, points_file: str, method: str, out: str) -> None:
    linkage = pkgutil.resolve_name(routine)
    points = np.loadtxt(points_file, delimiter=",", skiprows=1)
    # A routine's first call may import more.
    linkage(points[:10], method)
    start = CLOCK()
    merges = linkage(points, method)
    print("seconds", CLOCK() - start)
    np.savetxt(out, merges)


if __name__ == "__main__":
    main(*sys.argv[1:])
