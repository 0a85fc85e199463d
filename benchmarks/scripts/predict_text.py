"""Writes each text's class and scores. usage: predict_text.py MODEL DATA OUT"""

import sys

import joblib
import pandas as pd

model = joblib.load(sys.argv[1])
data = pd.read_csv(sys.argv[2])
scores = model.decision_function(data["text"])
result = pd.DataFrame(scores, columns=model.classes_)
result.insert(0, "predicted", model.classes_[scores.argmax(axis=1)])
result.assign(actual=data["class"]).to_csv(sys.argv[3], index_label="id")
