"""python kernel.py KERNEL STUDY RUNS, as kernel.mjs."""

import json
import runpy
import sys
import time

if __name__ == "__main__":
    path, study, runs = sys.argv[1], sys.argv[2], int(sys.argv[3])
    lab = runpy.run_path(path)["Lab"]()
    marks = len(lab.plan(study)["marks"])
    began = time.process_time()
    slots = lab.run(study, 1, runs)["slots"]
    seconds = time.process_time() - began
    checksum = sum((slot - marks + 1) * int(total) for slot, _, total, *_ in slots if slot >= marks)
    print(json.dumps({"checksum": checksum, "perSecond": runs / seconds}))
