"""Whole processes, start-up included, on the same files and with default settings."""

import json
import os
import shutil
import subprocess
import sys
import time
from collections import namedtuple
from pathlib import Path

import real_crops
from faces import read_list

WORK = Path(sys.argv[1]).resolve()
DATA = Path(os.environ["PENUMBRA_DATA"])
Run = namedtuple("Run", "seconds megabytes out")


def timed(*command, repeats=1, code=0):
    """The fastest of some runs. Memory is the peak of the largest single process."""
    runs = []
    for _ in range(repeats):
        start = time.perf_counter()
        child = subprocess.Popen(map(str, command), stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        out = child.stdout.read()
        _, status, usage = os.wait4(child.pid, 0)
        if os.waitstatus_to_exitcode(status) != code:
            sys.exit(f"Failed: {command}")
        runs.append(Run(time.perf_counter() - start, usage.ru_maxrss // 1024, out))
    return min(runs)


def penumbra(command, lists, *options, out="out", repeats=1):
    # Or whoever runs first would pay for bringing the files into the page cache.
    for listed in lists:
        for path, _ in read_list(listed):
            path.read_bytes()
    sources = ["--gallery", lists[0], "--probes", lists[1]]
    return timed("./submit.sh", command, *sources, *options, "--out", WORK / out, "--overwrite", repeats=repeats)


def peer(script, *arguments, repeats=1):
    return timed(sys.executable, "-B", Path(__file__).with_name(script), *arguments, repeats=repeats)


def java(*arguments, repeats=1):
    classpath = "target/test-classes:target/classes:" + Path("target/bench.classpath").read_text()
    options = ["@conf/jvm.options", "-Dlog4j2.configurationFile=conf/log4j2.properties"]
    return timed("java", *options, "-cp", classpath, *arguments, repeats=repeats)


def first_rows(lists, people, probes):
    """Lists beside the given ones, with only so many rows."""
    cut = []
    for path, rows in zip(lists, (people, probes)):
        cut.append(path.with_name(f"{rows}-{path.name}"))
        cut[-1].write_text("".join(path.read_text().splitlines(True)[: rows + 1]))
    return cut


def crops(people, probes):
    folder = WORK / f"crops-{people}"
    if not (folder / "probes.csv").exists():
        real_crops.write(DATA, folder, people, probes)
    return folder / "gallery.csv", folder / "probes.csv"


def synthetic(people, images, size):
    folder = WORK / f"synthetic-{people}-{images}"
    if not (folder / "probes.csv").exists():
        shape = ["--people", people, "--images", images, "--size", size]
        timed("./submit.sh", "synth", *shape, "--format", "pgm", "--out", folder)
    return folder / "gallery.csv", folder / "probes.csv"


def report(name, ours, theirs):
    print(
        f"{name}: {ours.seconds:.2f} s, {ours.megabytes} MB; peer {theirs.seconds:.2f} s, {theirs.megabytes} MB;"
        f" {theirs.seconds / ours.seconds:.2f}x its speed",
        flush=True,
    )


def stage_seconds(stage, out="out"):
    return json.loads((WORK / out / "metrics.json").read_text())["seconds"][stage]


def large_search(name, lists):
    ours = penumbra("identify", lists, "--method", "dfr")
    report(name, ours, peer("dfr.py", *lists))
    full = penumbra("identify", lists, "--method", "dfr", "--exhaustive", out="full")
    same = (WORK / "out/candidates.csv").read_bytes() == (WORK / "full/candidates.csv").read_bytes()
    print(f"  --exhaustive: {full.seconds:.2f} s, {'the same' if same else 'DIFFERENT'} candidates", flush=True)


def search():
    large_search("50,000 people, 25,000 probes, real crops", crops(50_000, 25_000))


def search_synthetic():
    large_search("50,000 people, 25,000 probes, synthetic", first_rows(synthetic(50_000, 2, "48x42"), 50_000, 25_000))


def enrol():
    # Each person's 32 later photos are the gallery, and 100 first photos the probes.
    lists = first_rows(synthetic(1000, 33, "192x168")[::-1], 32_000, 100)
    report("1,000 people of 32 photos", penumbra("identify", lists, "--method", "dfr", repeats=3), peer("dfr.py", *lists, repeats=3))


def default():
    inputs = {"real crops": crops(3000, 1500), "synthetic": first_rows(synthetic(50_000, 2, "48x42"), 3000, 1500)}
    for kind, lists in inputs.items():
        ours = penumbra("identify", lists, repeats=2)
        report(f"default method, 3,000 people, 1,500 probes, {kind}", ours, peer("local_dfr.py", *lists))


def default_large():
    lists = first_rows(crops(50_000, 25_000), 20_000, 2000)
    for options in [], ["--exhaustive", "--method", "dfr"]:
        run = penumbra("identify", lists, *options)
        print(f"20,000 people, 2,000 probes, {' '.join(options) or 'default'}: search {stage_seconds('score'):.2f} s,"
              f" whole {run.seconds:.2f} s, {run.megabytes} MB", flush=True)


def all_pairs():
    people, probes, rank, size = 20_000, 25_000, 10, 504
    penumbra("evaluate", first_rows(crops(50_000, 25_000), people, probes), "--method", "dfr")
    ours = 2 * people * probes * rank * size / stage_seconds("score") / 1e9
    ceiling = json.loads(peer("dfr.py", "--sgemm").out)["gflops"]
    print(f"all pairs: {ours:.0f} of {ceiling:.0f} GFLOP/s, {ours / ceiling:.0%}", flush=True)


def small():
    lists = DATA / "lists/yale-half-gallery.csv", DATA / "lists/yale-half-probes.csv"
    report("evaluate yale-half", penumbra("evaluate", lists, "--method", "dfr", repeats=5), java("penumbra.bench.IdleJob", repeats=5))
    bare = timed("java", "-cp", "target/test-classes:target/penumbra.jar", "penumbra.bench.BareHelp", repeats=5)
    report("--help", timed("./submit.sh", "--help", repeats=5), bare)
    report("methods", timed("./submit.sh", "methods", repeats=5), bare)
    report("usage error", timed("./submit.sh", "evaluate", "--nonsense", repeats=5, code=2), bare)


def large():
    """Needs SPARK_HOME. The heaps together are half of the larger model."""
    cluster = ["./submit.sh", "--master", "local-cluster[2,1,1024]", "--driver-memory", "1g", "--"]
    gallery, probes = synthetic(200_000, 1, "48x42")[0], synthetic(50_000, 2, "48x42")[1]
    for people in 20_000, 200_000:
        lists = first_rows((gallery, probes), people, 2000)
        model = WORK / "model"
        shutil.rmtree(model, ignore_errors=True)
        enrolled = timed(*cluster, "enroll", "--gallery", lists[0], "--method", "dfr", "--model", model)
        found = timed(*cluster, "identify", "--model", model, "--probes", lists[1], "--out", WORK / "out", "--overwrite")
        size = sum(file.stat().st_size for file in model.iterdir()) >> 20
        print(f"{people} people, {size} MB: enroll {enrolled.seconds:.1f} s, {enrolled.megabytes} MB;"
              f" 2,000 probes {found.seconds:.1f} s, {found.megabytes} MB", flush=True)
    shutil.rmtree(model)
    lists = first_rows(synthetic(1, 5001, "96x84")[::-1], 5000, 1)
    for method in "dfr", "local-dfr":
        timed(*cluster, "identify", "--gallery", lists[0], "--probes", lists[1], "--method", method, "--out", WORK / "out", "--overwrite")
        print(f"one person of 5,000 photos, {method}: {stage_seconds('enroll'):.1f} s", flush=True)


def faiss_nanoseconds_a_pair(bits):
    import faiss
    import numpy as np

    faiss.omp_set_num_threads(1)
    codes = np.random.default_rng(0).integers(0, 256, (2048 + 512, bits // 8), np.uint8)
    index = faiss.IndexBinaryFlat(bits)
    index.add(codes[512:])
    seconds = []
    for _ in range(10):
        start = time.perf_counter()
        index.search(codes[:512], 10)
        seconds.append(time.perf_counter() - start)
    return min(seconds) * 1e9 / (2048 * 512)


def kernels():
    java("org.openjdk.jmh.Main", "Kernels", "-rf", "json", "-rff", WORK / "jmh.json")
    for result in json.loads((WORK / "jmh.json").read_text()):
        print(f"{result['params']['method']}, a {result['benchmark'].split('.')[-1]}: {result['primaryMetric']['score']:,.0f} ns")
    bits = int(java("penumbra.bench.Kernels", "slrb").out)
    print(f"FAISS IndexBinaryFlat, a pair of slrb's {bits} bits: {faiss_nanoseconds_a_pair(bits):.0f} ns")


CASES = {case.__name__: case for case in (search, search_synthetic, enrol, default, default_large, all_pairs, small, kernels, large)}

if __name__ == "__main__":
    WORK.mkdir(parents=True, exist_ok=True)
    # The first run builds the jar and its class archive.
    timed("./submit.sh", "demo", "--out", WORK / "out", "--overwrite")
    for case_name in sys.argv[2:] or CASES:
        CASES[case_name]()
