"""Times facebook/bart-large-cnn on two threads, with its published decoding settings.

Usage: python bart.py < a JSON list of articles. It prints the milliseconds for each.
"""

import json
import sys
import time

import torch
from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

MODEL = "facebook/bart-large-cnn"

torch.set_num_threads(2)
tokenizer = AutoTokenizer.from_pretrained(MODEL)
model = AutoModelForSeq2SeqLM.from_pretrained(MODEL).eval()


def time_summary(article):
    start = time.perf_counter()
    inputs = tokenizer(article, truncation=True, max_length=1024, return_tensors="pt")
    tokenizer.batch_decode(model.generate(**inputs))
    return 1000 * (time.perf_counter() - start)


articles = json.load(sys.stdin)
time_summary(articles[0][:300])
print(json.dumps([time_summary(article) for article in articles]))
