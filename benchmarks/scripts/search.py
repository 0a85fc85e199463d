"""Writes each query's ten best documents by tf-idf cosine. usage: search.py DOCUMENTS QUERIES OUT"""

import sys

import numpy as np
import pandas as pd
from sklearn.feature_extraction.text import TfidfVectorizer

texts = pd.read_csv(sys.argv[1])["text"]
queries = pd.read_csv(sys.argv[2], sep="\t")
words = TfidfVectorizer(sublinear_tf=True, stop_words="english")
documents = words.fit_transform(texts)
scores = (words.transform(queries["text"]) @ documents.T).toarray()
best = np.argsort(-scores, axis=1)[:, :10]
query, rank = np.indices(best.shape).reshape(2, -1)
found = best.ravel()
result = {
    "query": queries["id"].to_numpy()[query],
    "rank": rank + 1,
    "id": found + 1,
    "score": scores[query, found],
    "excerpt": texts.iloc[found].str[:70].to_numpy(),
}
pd.DataFrame(result).to_csv(sys.argv[3], index=False)
