"""The baseline for neighbours on text: scikit-learn's brute-force cosine search over tf-idf.

usage: sklearn_neighbours.py FILE K REPEATS

FILE holds little-endian 32-bit integers: the numbers of stored rows, of all rows and of the stored
rows' words; each row's class; where each row's words start, and where the last one's end; then the
words. Prints the accuracy of K neighbours with plain and with sublinear tf, and the median time of
REPEATS searches from the sublinear vectors.
"""

import statistics
import sys

import numpy as np
from scipy.sparse import csr_matrix
from sklearn.feature_extraction.text import TfidfTransformer
from sklearn.neighbors import KNeighborsClassifier, NearestNeighbors

from clock import CLOCK


def main() -> None:
    numbers = np.fromfile(sys.argv[1], "<i4")
    k, repeats = int(sys.argv[2]), int(sys.argv[3])
    stored, rows, vocabulary = numbers[:3]
    classes, starts, words = np.split(numbers[3:], [rows, 2 * rows + 1])
    counts = csr_matrix((np.ones(len(words)), words, starts))
    counts.sum_duplicates()
    counts = counts[:, :vocabulary]
    for name, sublinear in (("plain", False), ("sublinear", True)):
        weights = TfidfTransformer(norm=None, sublinear_tf=sublinear).fit(counts[:stored])
        train, test = weights.transform(counts[:stored]), weights.transform(counts[stored:])
        model = KNeighborsClassifier(k, algorithm="brute", metric="cosine")
        print(name, 100 * model.fit(train, classes[:stored]).score(test, classes[stored:]))
    times = []
    for _ in range(repeats):
        start = CLOCK()
        NearestNeighbors(n_neighbors=k, algorithm="brute", metric="cosine").fit(train).kneighbors(test)
        times.append(CLOCK() - start)
    print("seconds", statistics.median(times))


if __name__ == "__main__":
    main()
