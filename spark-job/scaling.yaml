# Error, time and memory against gallery size. It needs no data: everybody is synthetic.
#   ./submit.sh run spark-job/scaling.yaml --out out/scaling
# For errors that mean something, add your own gallery, probes and distractors.
command: scale
sizes: [100, 1000, 10000, 100000]
method: dfr
