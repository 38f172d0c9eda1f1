"""Runs a script that uses spaCy as if the other peers weren't installed.

usage: spacy_alone.py SCRIPT ARGUMENT…

spaCy imports torch wherever it finds it, which would add to its start and its memory.
"""

import runpy
import sys

sys.modules["torch"] = None
import spacy

del sys.modules["torch"], sys.argv[0]
runpy.run_path(sys.argv[0], run_name="__main__")
