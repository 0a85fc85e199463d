"""Writes each text's five nearest by tf-idf cosine. usage: neighbours_text.py DATA OUT"""

import sys

import numpy as np
import pandas as pd
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.neighbors import NearestNeighbors

vectors = TfidfVectorizer(sublinear_tf=True).fit_transform(pd.read_csv(sys.argv[1])["text"])
index = NearestNeighbors(n_neighbors=5, metric="cosine", n_jobs=-1).fit(vectors)
distances, nearest = index.kneighbors()
query, rank = np.indices(nearest.shape).reshape(2, -1) + 1
result = {"query": query, "rank": rank, "id": nearest.ravel() + 1, "distance": distances.ravel()}
pd.DataFrame(result).to_csv(sys.argv[2], index=False)
