"""python hosted.py COMMAND… STUDY RUNS, as kernel.mjs, for a kernel that another process serves."""

import json
import sys
import time

import psutil

from ashdsl.harness.proxy import connect

if __name__ == "__main__":
    *command, study, count = sys.argv[1:]
    runs, lab = int(count), connect(command).Lab({})
    (server,) = psutil.Process().children()
    marks = len(lab.plan(study)["marks"])
    # The same warming up as timing.mjs gives Node.
    lab.run(study, 1, -(-runs // 4))
    time.sleep(0.3)
    lab.run(study, 1, -(-runs // 4))
    began = sum(server.cpu_times()[:2])
    slots = lab.run(study, 1, runs)["slots"]
    seconds = sum(server.cpu_times()[:2]) - began
    checksum = sum((slot - marks + 1) * int(total) for slot, _, total, *_ in slots if slot >= marks)
    # A short run, made only for its checksum, may end within one tick of the clock.
    print(json.dumps({"checksum": checksum, "perSecond": runs / max(seconds, 0.01)}))
