"""Writes Gower's distance for each pair of rows. usage: distances.py DATA OUT"""

import sys

import numpy as np
import pandas as pd
from scipy.spatial.distance import pdist

data = pd.read_csv(sys.argv[1])
scaled = (data - data.min()) / (data.max() - data.min())
first, second = np.triu_indices(len(data), 1)
distances = pdist(scaled, "cityblock") / data.shape[1]
result = {"first": first + 1, "second": second + 1, "distance": distances}
pd.DataFrame(result).to_csv(sys.argv[2], index=False)
