"""Trains a linear SVM on tf-idf, and saves it. usage: train_text.py DATA MODEL"""

import sys

import joblib
import pandas as pd
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.pipeline import make_pipeline
from sklearn.svm import LinearSVC

data = pd.read_csv(sys.argv[1])
# With this many rows the dual problem is the quicker one.
model = make_pipeline(TfidfVectorizer(sublinear_tf=True), LinearSVC(dual=True, random_state=1))
joblib.dump(model.fit(data["text"], data["class"]), sys.argv[2])
