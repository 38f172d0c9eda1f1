"""sentence-transformers ranks labels for titles or sentences, as in its semantic search example. Prints the rankings.

usage: sentence_transformers_rank.py MODEL CACHE_FOLDER CANDIDATES.csv.gz INPUT.jsonl
"""

import csv
import gzip
import hashlib
import json
import sys
from pathlib import Path

import torch
from sentence_transformers import SentenceTransformer, util

model_name, cache, candidates, input_path = sys.argv[1:]
model = SentenceTransformer(model_name, device="cpu")
with gzip.open(candidates, "rt", encoding="utf-8", newline="") as file:
    concepts = [{"id": row["id"], "label": row["label"]} for row in csv.DictReader(file)]
with open(input_path, encoding="utf-8") as lines:
    rows = [json.loads(line) for line in lines]


def embed(texts):
    return model.encode(texts, convert_to_tensor=True, normalize_embeddings=True)


labels = [concept["label"] for concept in concepts]
index = Path(cache, hashlib.sha256(json.dumps([model_name, labels]).encode()).hexdigest()[:16] + ".pt")
if not index.exists():
    index.parent.mkdir(parents=True, exist_ok=True)
    torch.save(embed(labels), index)

queries = embed([row.get("title") or row["text"] for row in rows])
found = util.semantic_search(queries, torch.load(index), top_k=100, score_function=util.dot_score)
for row, hits in zip(rows, found, strict=True):
    print(json.dumps({"id": row["id"], "ranking": [concepts[hit["corpus_id"]] for hit in hits]}))
