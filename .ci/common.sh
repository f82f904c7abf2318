# Sourced by the cluster checks. Everything stays on loopback and in a scratch folder.

scratch=$(mktemp -d)
daemons=()
trap 'for pid in "${daemons[@]}"; do pkill -P "$pid" || true; kill "$pid" || true; done; rm -rf "$scratch"' EXIT
export SPARK_LOCAL_IP=127.0.0.1 SPARK_CONF_DIR=$scratch/conf
mkdir "$SPARK_CONF_DIR"
tools=${XDG_CACHE_HOME:-$HOME/.cache}/penumbra-ci

# Prints the folder of a conda-forge package, which is installed once.
conda_package() {
  local folder=$tools/${1//=/-}
  [[ -d $folder/conda-meta ]] ||
    micromamba create -y -q -p "$folder" --override-channels -c conda-forge "$@" >&2
  echo "$folder"
}

# Prints the SPARK_HOME of a Spark version.
spark_home() {
  local homes=("$(conda_package "pyspark=$1" python=3.11 --no-deps)"/lib/python3.11/site-packages/pyspark)
  echo "${homes[0]}"
}

# Makes $scratch/faces, and the candidates that the embedded engine finds among them.
make_faces() {
  ./submit.sh synth --out "$scratch/faces" "$@"
  faces=(--gallery "$scratch/faces/gallery.csv" --probes "$scratch/faces/probes.csv")
}

# Fails unless a run finished, on native BLAS, with the candidates of another.
same_candidates() {
  test -f "$scratch/$2/_SUCCESS"
  grep -q '"blas" : "OpenBLAS"' "$scratch/$2/metrics.json"
  cmp "$scratch/$1/candidates.csv" "$scratch/$2/candidates.csv"
  echo "ok: $2"
}
