"""sentence-transformers ranks labels for sentences: python sentence_transformers_rank.py MODEL LABELS.json (IN OUT)...

It follows the library's semantic search example, on one thread. It prints the CPU seconds that the last input took,
without loading the model and embedding the labels.
"""

import json
import sys
import time

import torch
from sentence_transformers import SentenceTransformer, util

model_name, labels_path, *paths = sys.argv[1:]
torch.set_num_threads(1)
model = SentenceTransformer(model_name, device="cpu")
with open(labels_path, encoding="utf-8") as file:
    labels = json.load(file)
corpus = model.encode(labels, convert_to_tensor=True, normalize_embeddings=True)

for input_path, output_path in zip(paths[::2], paths[1::2], strict=True):
    started = time.process_time()
    with open(input_path, encoding="utf-8") as lines:
        rows = [json.loads(line) for line in lines]
    queries = model.encode([row["text"] for row in rows], convert_to_tensor=True, normalize_embeddings=True)
    found = util.semantic_search(queries, corpus, top_k=100, score_function=util.dot_score)
    with open(output_path, "w", encoding="utf-8") as output:
        for row, hits in zip(rows, found, strict=True):
            ranking = [{"label": labels[hit["corpus_id"]], "score": round(hit["score"], 3)} for hit in hits]
            print(json.dumps({"id": row["id"], "ranking": ranking}), file=output)
print(time.process_time() - started)
