"""Prints which Python packages are missing, and the bytes of the others with all that they require.

usage: installed.py NAME…      a NAME with a slash is a model in Hugging Face's cache

Bytecode and GPU libraries are left out.
"""

import json
import re
import sys
from importlib import metadata
from pathlib import Path

GPU = re.compile("nvidia|cuda|triton")
seen, files = set(), set()


def add(name):
    """False if it isn't installed."""
    try:
        package = metadata.distribution(name)
    except metadata.PackageNotFoundError:
        return False
    if package.name not in seen and not GPU.match(package.name):
        seen.add(package.name)
        files.update(Path(file.locate()) for file in package.files or [] if file.suffix != ".pyc")
        for requirement in package.requires or []:
            if "extra" not in requirement.partition(";")[2]:
                add(re.match(r"[\w.-]+", requirement)[0])
    return True


missing = [name for name in sys.argv[1:] if "/" not in name and not add(name)]
for model in [] if missing else [name for name in sys.argv[1:] if "/" in name]:
    from huggingface_hub.constants import HF_HUB_CACHE

    files.update(Path(HF_HUB_CACHE, f"models--{model.replace('/', '--')}", "blobs").glob("*"))
print(json.dumps({"missing": missing, "bytes": sum(file.stat().st_size for file in files if file.is_file())}))
