"""The peer for classifying text: a linear SVM on the sublinear tf-idf of words and pairs of words.

usage: sklearn_svm.py TRAIN TEST REPEATS

Both files are CSV with the columns text and label. Prints the accuracy, and the median processor
time of REPEATS trainings from the raw text. The pairs and C = 10 each make it more accurate on the
four text sets than its defaults do.
"""

import statistics
import sys
import time

import pandas as pd
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.pipeline import make_pipeline
from sklearn.svm import LinearSVC


def main() -> None:
    train, test = (pd.read_csv(file, dtype=str, keep_default_na=False) for file in sys.argv[1:3])
    words = TfidfVectorizer(sublinear_tf=True, ngram_range=(1, 2), token_pattern=r"\w+")
    model = make_pipeline(words, LinearSVC(C=10, random_state=1))
    times = []
    for _ in range(int(sys.argv[3])):
        start = time.process_time()
        model.fit(train["text"], train["label"])
        times.append(time.process_time() - start)
    print("accuracy", 100 * model.score(test["text"], test["label"]))
    print("seconds", statistics.median(times))


if __name__ == "__main__":
    main()
