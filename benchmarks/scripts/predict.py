"""Writes each row's class and probabilities. usage: predict.py MODEL DATA OUT"""

import sys

import joblib
import pandas as pd

model = joblib.load(sys.argv[1])
data = pd.read_csv(sys.argv[2])
actual = data.pop("class")
probabilities = model.predict_proba(data)
result = pd.DataFrame(probabilities, columns=model.classes_)
result.insert(0, "predicted", model.classes_[probabilities.argmax(axis=1)])
result.insert(1, "probability", probabilities.max(axis=1))
result.assign(actual=actual).to_csv(sys.argv[3], index_label="id")
