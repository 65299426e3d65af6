"""Fills in test/real-model/fixtures/bert-reference.json with what Python's transformers computes for its texts.

Usage: python bench/judge/bert_reference.py
"""

import json
from pathlib import Path

import torch
from transformers import AutoTokenizer, BertForMaskedLM

PATH = Path(__file__).parents[2] / "test/real-model/fixtures/bert-reference.json"

reference = json.loads(PATH.read_text(encoding="utf-8"))
source = {"pretrained_model_name_or_path": reference["model"], "revision": reference["revision"]}
tokenizer = AutoTokenizer.from_pretrained(**source)
model = BertForMaskedLM.from_pretrained(**source).eval()
torch.set_grad_enabled(False)


def encode(text):
    return tokenizer.encode(text, add_special_tokens=False)


def masked_logits(case, length):
    before = [tokenizer.cls_token_id, *encode(case["before"])]
    tokens = before + [tokenizer.mask_token_id] * length + encode(case["after"]) + [tokenizer.sep_token_id]
    return model(torch.tensor([tokens])).logits[0, len(before) : len(before) + length]


def score(case, candidate):
    tokens = encode(candidate)
    return masked_logits(case, len(tokens)).log_softmax(-1)[range(len(tokens)), tokens].mean().item()


for case in reference["cases"]:
    case["tokens"] = encode(case["before"])
    case["scores"] = [round(score(case, candidate), 5) for candidate in case["candidates"]]
    # At a single mask: the five likeliest tokens, and a sample of the whole vocabulary.
    [logits] = masked_logits(case, 1)
    sample = logits.topk(5).indices.tolist() + list(range(0, len(logits), 2000))
    case["logits"] = {token: round(logits[token].item(), 5) for token in sample}

cases = ",\n".join(json.dumps(case, ensure_ascii=False) for case in reference.pop("cases"))
PATH.write_text(f'{json.dumps(reference)[:-1]}, "cases": [\n{cases}\n]}}\n', encoding="utf-8")
