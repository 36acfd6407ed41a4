"""The peer: `python script.py CATALOG DB` loads the YAML, checks nothing and keeps no past."""

import sys
from pathlib import Path

import sqlite_utils
import yaml

root, database = Path(sys.argv[1]), sqlite_utils.Database(sys.argv[2], recreate=True)
rows: dict[str, list[dict[str, object]]] = {"hardware": [], "networks": []}
for folder, found in rows.items():
    for file in sorted(root.glob(f"{folder}/*.yaml")):
        found.append({"name": file.stem, **yaml.load(file.read_bytes(), yaml.CSafeLoader)})
    database[folder].insert_all(found, alter=True)
for file in sorted(root.glob("coefficients/*.yaml")):
    items = yaml.load(file.read_bytes(), yaml.CSafeLoader)["coefficients"]
    entries = ({"set": file.stem, "name": n, **e} for item in items for n, e in item.items())
    database["coefficients"].insert_all(entries, alter=True)
