"""Prints sacreBLEU's scores for the corpora that check-metrics.ts writes to standard input."""

import json
import sys
from itertools import zip_longest

from sacrebleu.metrics import BLEU, CHRF


def score(metric, corpus):
    # sacreBLEU takes one stream for each reference, with None where an output has fewer.
    streams = list(zip_longest(*corpus["references"]))
    return metric.corpus_score(corpus["outputs"], streams).score


corpora = json.load(sys.stdin.buffer)
scores = {
    "bleu": score(BLEU(tokenize="none", force=True), corpora["tokenized"]),
    "bleu13a": score(BLEU(force=True), corpora["raw"]),
    "chrf": score(CHRF(word_order=2), corpora["raw"]),
}
print(json.dumps(scores))
