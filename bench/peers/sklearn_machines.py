"""scikit-learn's SVMs and forest on given rows. Prints each one's scores for the dev rows.

usage: sklearn_machines.py PROBLEM.json
"""

import json
import sys

from scipy.sparse import lil_matrix
from sklearn.ensemble import RandomForestClassifier
from sklearn.multiclass import OneVsRestClassifier
from sklearn.svm import SVC, LinearSVC

problem = json.load(open(sys.argv[1]))


def matrix(rows):
    result = lil_matrix((len(rows), problem["columns"]))
    for i, (ids, values) in enumerate(rows):
        result[i, ids] = values
    return result.tocsr()


x, y, dev = matrix(problem["train"]), problem["targets"], matrix(problem["dev"])
scores = {
    "linear": LinearSVC(C=1).fit(x, y).decision_function(dev),
    "rbf": OneVsRestClassifier(SVC(C=10, gamma=0.6)).fit(x, y).decision_function(dev),
    "forest": RandomForestClassifier(300, random_state=1).fit(x, y).predict_proba(dev),
}
print(json.dumps({name: values.tolist() for name, values in scores.items()}))
