"""datasketch's MinHashLSH from file to file: python datasketch_dedupe.py IN.jsonl OUT.jsonl. Prints its CPU seconds.

It takes the fast path of datasketch's docs: MinHash.generator, which hashes a text's shingles in one batch, with the
default 128 permutations. The threshold is that of the docs' example, and low enough for a cut-off copy.
"""

import html
import itertools
import json
import re
import sys
import time

from datasketch import MinHash, MinHashLSH

TAG = re.compile(r"<[^>]*>")
WORD = re.compile(r"[\u4e00-\u9fff]|[^\W\u4e00-\u9fff]+")


def shingles(posting):
    text = TAG.sub(" ", html.unescape(f"{posting.get('title', '')} {posting.get('text', '')}"))
    words = WORD.findall(text.lower())
    return [" ".join(three).encode() for three in set(zip(words, words[1:], words[2:]))] or [text.encode()]


with open(sys.argv[1], encoding="utf-8") as lines, open(sys.argv[2], "w", encoding="utf-8") as out:
    postings, to_hash = itertools.tee(map(json.loads, lines))
    lsh = MinHashLSH(threshold=0.5, num_perm=128)
    originals = []
    for row, (posting, minhash) in enumerate(zip(postings, MinHash.generator(map(shingles, to_hash), num_perm=128))):
        found = lsh.query(minhash)
        lsh.insert(row, minhash)
        originals.append(originals[min(found)] if found else posting["id"])
        print(json.dumps({"id": posting["id"], "duplicate_of": originals[row] if found else None}), file=out)

print(time.process_time())
