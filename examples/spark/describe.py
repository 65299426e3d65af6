"""Writes a line of English for each record of some JSON Lines files, with one plantext process for each partition.

Usage: spark-submit describe.py INPUT OUTPUT-FOLDER [OPTION OF plantext generate ...]
"""

import os
import shlex
import sys

from pyspark import SparkContext

source, destination, *options = sys.argv[1:]
program = shlex.split(os.environ.get("PLANTEXT", "plantext"))
command = shlex.join([*program, "generate", "-", "--format", "jsonl", *options])

with SparkContext(appName="plantext") as spark:
    # Spark starts the command with an empty environment, and ignores its exit code unless told otherwise.
    texts = spark.textFile(source).pipe(command, env={"PATH": os.environ["PATH"]}, checkCode=True)
    texts.saveAsTextFile(destination)
