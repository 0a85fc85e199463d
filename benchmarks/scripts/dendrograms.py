"""Cuts Ward's tree into ten clusters, and writes each row's. usage: dendrograms.py DATA OUT"""

import sys

import pandas as pd
from scipy.cluster.hierarchy import fcluster, ward

clusters = fcluster(ward(pd.read_csv(sys.argv[1]).to_numpy()), 10, "maxclust")
pd.DataFrame({"ward": clusters}).to_csv(sys.argv[2], index_label="id")
