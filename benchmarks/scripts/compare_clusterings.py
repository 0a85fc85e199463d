"""Writes the adjusted Rand index and NMI of two columns. usage: compare_clusterings.py DATA OUT"""

import sys

import pandas as pd
from sklearn.metrics import adjusted_rand_score, normalized_mutual_info_score

# Codes are several times quicker for scikit-learn than the labels themselves.
data = pd.read_csv(sys.argv[1], dtype="category")
first, second = (data[name].cat.codes for name in data)
result = {
    "adjusted_rand": [adjusted_rand_score(first, second)],
    "nmi": [normalized_mutual_info_score(first, second)],
}
pd.DataFrame(result).to_csv(sys.argv[2], index=False)
