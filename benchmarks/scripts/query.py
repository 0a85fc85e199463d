"""Writes the rows where age=high and sex=Female is true, or unknown. usage: query.py DATA OUT"""

import sys

import numpy as np
import pandas as pd

data = pd.read_csv(sys.argv[1], usecols=["age", "sex"], dtype="category")
age, sex = data["age"], data["sex"]
matches = data[((age == "high") | age.isna()) & ((sex == "Female") | sex.isna())]
status = np.where(matches.isna().any(axis=1), "unknown", "known")
pd.DataFrame({"id": matches.index + 1, "status": status}).to_csv(sys.argv[2], index=False)
