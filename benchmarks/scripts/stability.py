"""Writes how well ten Ward clusters survive 100 bootstrap resamples. usage: stability.py DATA OUT"""

import sys

import numpy as np
import pandas as pd
from scipy.cluster.hierarchy import fcluster, ward

CLUSTERS = 10


def cluster(rows: np.ndarray) -> np.ndarray:
    return fcluster(ward(rows), CLUSTERS, "maxclust") - 1


points = pd.read_csv(sys.argv[1]).to_numpy()
original = cluster(points)
random = np.random.default_rng(1)
best = np.empty((100, CLUSTERS))
for resample in best:
    drawn = np.unique(random.integers(len(points), size=len(points)))
    shared = np.zeros((CLUSTERS, CLUSTERS))
    np.add.at(shared, (original[drawn], cluster(points[drawn])), 1)
    union = shared.sum(axis=1, keepdims=True) + shared.sum(axis=0) - shared
    resample[:] = (shared / union).max(axis=1)
result = {
    "size": np.bincount(original),
    "jaccard": best.mean(axis=0),
    "dissolved": (best <= 0.5).mean(axis=0),
    "recovered": (best > 0.75).mean(axis=0),
}
pd.DataFrame(result).to_csv(sys.argv[2], index_label="cluster")
