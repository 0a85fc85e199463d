"""Trains gradient-boosted trees on a table, and saves them. usage: train.py DATA MODEL"""

import sys

import joblib
import pandas as pd
from sklearn.ensemble import HistGradientBoostingClassifier

data = pd.read_csv(sys.argv[1])
classes = data.pop("class")
joblib.dump(HistGradientBoostingClassifier(random_state=1).fit(data, classes), sys.argv[2])
