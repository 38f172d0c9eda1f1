"""skillNer, as in its README. Prints the words of each row that it takes for skills.

usage: skillner_names.py DATABASE_FOLDER INPUT.jsonl
"""

import json
import os
import sys
from contextlib import redirect_stdout

folder, input_path = sys.argv[1:]
with open(input_path, encoding="utf-8") as lines:
    rows = [json.loads(line) for line in lines]
# Importing skillNer reads its database from the current folder.
os.chdir(folder)

import spacy
from skillNer.general_params import SKILL_DB
from skillNer.skill_extractor_class import SkillExtractor
from spacy.matcher import PhraseMatcher

nlp = spacy.load("en_core_web_lg")
with redirect_stdout(sys.stderr):
    extractor = SkillExtractor(nlp, SKILL_DB, PhraseMatcher)

for row in rows:
    annotations = extractor.annotate(row["text"])
    words = nlp.make_doc(annotations["text"])
    places = [match["doc_node_id"] for matches in annotations["results"].values() for match in matches]
    print(json.dumps({"id": row["id"], "names": [words[min(ids) : max(ids) + 1].text for ids in places]}))
