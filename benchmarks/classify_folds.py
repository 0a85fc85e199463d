"""The peers for tables: LightGBM, and scikit-learn's nearest neighbours.

usage: classify_folds.py MODEL FOLDS OUT

FOLDS holds little-endian doubles: the number of columns, the class's column, and each column's
number of labels (0 if it is numeric). Then for each fold come its numbers of training and of test
rows, and those rows, with labels as codes and NaN for a missing cell. OUT gets every test row's
probabilities in the same way. Prints the processor seconds for training and for predicting.
"""

import importlib
import sys
import time
from collections.abc import Iterator

import numpy as np
from sklearn.base import BaseEstimator
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler


def model(name: str, labels: np.ndarray) -> tuple[BaseEstimator, dict[str, object]]:
    """An untrained model for features with these numbers of labels, and its fit's options."""
    if name == "LightGBM":
        # On these tables the two settings make it more accurate than its defaults, and quicker.
        lightgbm = importlib.import_module("lightgbm")
        trees = lightgbm.LGBMClassifier(reg_lambda=1, extra_trees=True, n_jobs=1, verbose=-1)
        return trees, {"categorical_feature": np.flatnonzero(labels).tolist()}
    return make_pipeline(StandardScaler(), KNeighborsClassifier(5, metric=name.lower())), {}


def folds(numbers: np.ndarray, width: int) -> Iterator[tuple[np.ndarray, int]]:
    """Each fold's rows, and how many of them are for training."""
    while len(numbers):
        train, test = numbers[:2].astype(int)
        rows, numbers = np.split(numbers[2:], [(train + test) * width])
        yield rows.reshape(-1, width), train


def main(name: str, folds_file: str, out: str) -> None:
    numbers = np.fromfile(folds_file, "<f8")
    width, target = numbers[:2].astype(int)
    labels = numbers[2 : 2 + width].astype(int)
    training = predicting = 0.0
    results = []
    for rows, train in folds(numbers[2 + width :], width):
        features = np.delete(rows, target, axis=1)
        fresh, options = model(name, np.delete(labels, target))
        start = time.process_time()
        fresh.fit(features[:train], rows[:train, target].astype(int), **options)
        built = time.process_time()
        predicted = fresh.predict_proba(features[train:])
        predicting += time.process_time() - built
        training += built - start
        probabilities = np.zeros((len(predicted), labels[target]), "<f8")
        probabilities[:, fresh.classes_] = predicted
        results.append(probabilities)
    np.vstack(results).tofile(out)
    print("training", training)
    print("predicting", predicting)


if __name__ == "__main__":
    main(*sys.argv[1:])
