"""Writes each row's five nearest, on columns scaled to their ranges. usage: neighbours.py DATA OUT"""

import sys

import numpy as np
import pandas as pd
from sklearn.neighbors import NearestNeighbors
from sklearn.preprocessing import minmax_scale

points = minmax_scale(pd.read_csv(sys.argv[1]))
distances, nearest = NearestNeighbors(n_neighbors=5, n_jobs=-1).fit(points).kneighbors()
query, rank = np.indices(nearest.shape).reshape(2, -1) + 1
result = {"query": query, "rank": rank, "id": nearest.ravel() + 1, "distance": distances.ravel()}
pd.DataFrame(result).to_csv(sys.argv[2], index=False)
