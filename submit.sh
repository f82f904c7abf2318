#!/usr/bin/env bash
# Runs Penumbra:  submit.sh [SPARK-SUBMIT OPTIONS --] COMMAND [OPTIONS]
# With no master or a local one, Spark runs embedded. Any other master goes to spark-submit.
set -eo pipefail

fail() {
  echo "Error: $2" >&2
  exit "$1"
}

# Sets $folder to the real folder of a file, through any links.
find_folder() {
  local file=$1 link
  [[ $file == */* ]] || file=./$file
  while [[ -L $file ]]; do
    link=$(readlink "$file")
    [[ $link == /* ]] && file=$link || file=${file%/*}/$link
  done
  folder=$(CDPATH='' cd -P -- "${file%/*}/" && pwd)
}

split_arguments() {
  spark_options=()
  arguments=("$@")
  case ${1-} in -h | --help | -V | --version | [!-]* | '') return ;; esac
  while (($#)) && [[ $1 != -- ]]; do
    # --name=value becomes two words, so that there is one form to read.
    if [[ $1 =~ ^(--[a-z-]+)=(.*)$ ]]; then
      spark_options+=("${BASH_REMATCH[@]:1}")
    else
      spark_options+=("$1")
    fi
    shift
  done
  (($#)) || fail 2 "Put '--' between Spark's options and the command, as in: submit.sh --master yarn -- demo"
  arguments=("${@:2}")
}

# Sets $value to the last value given to one of Spark's options, without the prefix it must have.
read_option() {
  local i
  value=
  for ((i = 0; i + 1 < ${#spark_options[@]}; i++)); do
    if [[ ${spark_options[i]} =~ ^($1)$ && ${spark_options[i + 1]} == "${2-}"* ]]; then
      value=${spark_options[i + 1]#"${2-}"}
    fi
  done
}

# Sets $value to a key's value in a properties file.
read_property() {
  local line pattern="^[[:space:]]*${1//./\\.}[[:space:]=:]+(.*[^[:space:]])"
  value=
  [[ -f $2 ]] || return 0
  while IFS= read -r line || [[ $line ]]; do
    if [[ $line =~ $pattern ]]; then value=${BASH_REMATCH[1]//\\:/:}; fi
  done <"$2"
}

# Sets $value as spark-submit would: from a setting's own option, else --conf, else the site's file.
read_setting() {
  read_option "$2"
  [[ $value ]] || read_option '--conf|-c' "$1="
  [[ $value ]] || read_property "$1" "$site_defaults"
}

find_spark() {
  local site=${SPARK_HOME-}
  if [[ $site ]]; then
    spark_submit=$site/bin/spark-submit
  elif spark_submit=$(command -v spark-submit); then
    find_folder "$spark_submit"
    site=${folder%/*}
  fi
  site_conf=${SPARK_CONF_DIR:-${site:+$site/conf}}
  read_option --properties-file
  [[ -z $value || -f $value ]] || fail 3 "There is no properties file '$value'. Check the path."
  site_defaults=${value:-${site_conf:+$site_conf/spark-defaults.conf}}
}

find_java() {
  local line version=
  java=${JAVA_HOME:+$JAVA_HOME/bin/}java
  java=$(command -v "$java") || fail 2 "Found no java. Install JDK 17 or 21, or point JAVA_HOME at one."
  find_folder "$java"
  jdk=${folder%/*}
  read_property JAVA_VERSION "$jdk/release"
  line=${value:-$("$java" -version 2>&1)}
  [[ $line =~ \"(1\.)?([0-9]+)([^\"]*)\" ]] && version=${BASH_REMATCH[2]}
  jdk_build=$version${BASH_REMATCH[3]}
  if ((${version:-0} < 17 || version > 22)); then
    fail 2 "'$java' is Java ${version:-of an unknown version}, but Spark needs 17 or later, and its Hadoop fails from 23 on. Point JAVA_HOME at JDK 17 or 21."
  fi
}

# In a checkout, builds the jar if any source is newer. A package has it ready.
find_jar() {
  [[ -f $home/pom.xml ]] && built=$home/target || built=$home
  jar=$built/penumbra.jar
  [[ -f $home/pom.xml ]] || return 0
  if [[ -f $jar && -d $built/lib && -z $(find "$home/src/main" "$home/pom.xml" -newer "$jar" -print -quit) ]]; then
    return
  fi
  find_java
  command -v mvn >/dev/null || fail 2 "The jar must be built, which needs Maven. Install it, or put mvn on the PATH."
  echo "Building $jar" >&2
  [[ $jar -nt $home/pom.xml ]] || rm -rf "$built/lib"
  (cd "$home" && MAVEN_OPTS="${MAVEN_OPTS-} -Djansi.noreset=true" mvn -B -q -Dquick -Dmaven.test.skip package </dev/null >&2) ||
    fail 1 "The build failed; see Maven's messages above."
}

# Class-data sharing halves Spark's start. The archive is recorded once, from the demo.
share_classes() {
  local cache=$built scratch
  [[ -w $cache ]] || cache=${XDG_CACHE_HOME:-${HOME-}/.cache}/penumbra
  local archive=$cache/classes-$jdk_build.jsa
  if [[ $1 == record && ! $archive -nt $jar ]] && mkdir -p "$cache" 2>/dev/null &&
    scratch=$(mktemp -d "$cache/recording.XXXXXX" 2>/dev/null); then
    [[ ! -t 2 ]] || echo "Preparing a faster start, once" >&2
    "$java" "${jvm[@]}" -XX:ArchiveClassesAtExit="$scratch/classes.jsa" -cp "$classpath" \
      penumbra.cli.Main demo --out "file://$scratch/demo" &>/dev/null </dev/null || true
    touch "$scratch/classes.jsa"
    mv -f "$scratch/classes.jsa" "$archive"
    rm -rf "$scratch"
  fi
  if [[ -s $archive && $archive -nt $jar ]]; then jvm+=(-XX:SharedArchiveFile="$archive"); fi
}

# Sets $classpath and $jvm for a JVM of our own.
prepare_jvm() {
  find_java
  classpath=$jar:$built/lib/*
  jvm=("@$home/conf/jvm.options" "-Dlog4j2.configurationFile=$home/conf/log4j2.properties")
  share_classes "$1"
  classpath+=${HADOOP_CONF_DIR:+:$HADOOP_CONF_DIR}
}

run_embedded() {
  prepare_jvm record
  if ((${#spark_options[@]} == 0)) && [[ ! -f $site_defaults && -z $master ]]; then
    exec "$java" "${jvm[@]}" -cp "$classpath" penumbra.cli.Main "${arguments[@]}"
  fi
  # SparkSubmit reads every option but those of the JVM that it is already in.
  local extra
  read_setting spark.driver.memory --driver-memory
  [[ -z $value ]] || jvm+=("-Xmx${value%[bB]}" -XX:NewSize=32m -XX:+UseAdaptiveSizePolicy)
  read_setting spark.driver.extraJavaOptions --driver-java-options
  read -ra extra <<<"$value"
  read_setting spark.driver.extraClassPath --driver-class-path
  export SPARK_CONF_DIR=$site_conf
  exec "$java" "${jvm[@]}" "${extra[@]}" -cp "$classpath${value:+:$value}" \
    org.apache.spark.deploy.SparkSubmit "${spark_options[@]}" \
    --class penumbra.cli.Main spark-internal "${arguments[@]}"
}

# The driver will run elsewhere, so a job file is expanded here and travels as an argument.
inline_job() {
  local i job
  [[ ${arguments[0]-} == run ]] || return 0
  job=$("$spark_submit" "${spark_options[@]}" --master local --deploy-mode client \
    --class penumbra.cli.Main "$jar" "${arguments[@]}" --print-inline) || exit
  for ((i = 1; i < ${#arguments[@]}; i++)); do
    if [[ ${arguments[i]} != -* && (${arguments[i - 1]} != -* || ${arguments[i - 1]} =~ =|^--(overwrite|thumbnails|write-scores|exhaustive)$) ]]; then
      arguments[i]=$job
      return
    fi
  done
}

run_on_cluster() {
  [[ -x $spark_submit ]] ||
    fail 2 "The master '$master' needs spark-submit. Point SPARK_HOME at Spark, or put spark-submit on the PATH."
  local key setting defaults=()
  # Ours fill only the gaps: the site's settings stay, and a later --conf wins.
  while read -r key setting || [[ $key ]]; do
    [[ $key == spark.* ]] || continue
    read_property "$key" "$site_defaults"
    [[ $value ]] || defaults+=(--conf "$key=$setting")
  done <"$home/conf/spark-defaults.conf"
  read_setting spark.submit.deployMode --deploy-mode
  local mode=${value:-${DEPLOY_MODE:-client}}
  if [[ ! -f $site_conf/log4j2.properties ]]; then
    export PENUMBRA_LOG=${PENUMBRA_LOG:-warn}
    export LOG4J_CONFIGURATION_FILE=${LOG4J_CONFIGURATION_FILE:-$home/conf/log4j2.properties}
  fi
  echo "Submitting to $master in $mode mode, through $spark_submit" >&2
  if [[ $mode == cluster ]]; then
    inline_job
    defaults+=(--conf "spark.hadoop.penumbra.working.folder=$PWD")
    # A standalone worker starts a driver without the options that Spark needs on JDK 17.
    read_setting spark.driver.extraJavaOptions --driver-java-options
    spark_options+=(--driver-java-options "$(grep -e ^--add-opens "$home/conf/jvm.options" | tr '\n' ' ')$value")
  fi
  exec "$spark_submit" "${defaults[@]}" "${spark_options[@]}" --class penumbra.cli.Main "$jar" "${arguments[@]}"
}

# Whether the command only prints, and needs no Spark. A value that holds such a word does not count.
only_prints() {
  local word
  case ${arguments[0]-} in help | methods | completion | -V | --version | '') return 0 ;; esac
  for word in "${arguments[@]}"; do
    case $word in --) break ;; -h | --help) return 0 ;; esac
  done
  return 1
}

# Java reads arguments and file names in the locale's encoding, which under cron is ASCII.
[[ $OSTYPE == darwin* ]] && export LC_ALL=en_US.UTF-8 || export LC_ALL=C.UTF-8
find_folder "${BASH_SOURCE[0]}"
home=$folder
split_arguments "$@"
find_jar
if only_prints; then
  prepare_jvm reuse
  exec "$java" "${jvm[@]}" -XX:TieredStopAtLevel=1 -cp "$classpath" penumbra.cli.Main "${arguments[@]}"
fi
find_spark
read_setting spark.master --master
master=${value:-${MASTER-}}
if [[ $master =~ ^(local(\[.*\])?)?$ ]]; then run_embedded; else run_on_cluster; fi
