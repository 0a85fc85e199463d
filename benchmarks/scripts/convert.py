"""Rewrites CSV as TSV. usage: convert.py DATA OUT"""

import sys

import pandas as pd

pd.read_csv(sys.argv[1]).to_csv(sys.argv[2], sep="\t", index=False)
