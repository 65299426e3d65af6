"""Words sentences with a pretrained model, for `plantext --realizer-command`. See docs/realizers.md.

Usage: python bench/flan-t5/realizer.py [MODEL]
"""

import json
import sys

from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

BEAM = 5

name = sys.argv[1] if len(sys.argv) > 1 else "google/flan-t5-small"
tokenizer = AutoTokenizer.from_pretrained(name)
model = AutoModelForSeq2SeqLM.from_pretrained(name)


def prompt(sentence):
    facts = "; ".join(", ".join(fact) for fact in sentence["facts"])
    return f"Generate a sentence that describes the following data: {facts}"


for line in sys.stdin:
    request = json.loads(line)
    inputs = tokenizer([prompt(sentence) for sentence in request["sentences"]], padding=True, return_tensors="pt")
    outputs = model.generate(**inputs, num_beams=BEAM, num_return_sequences=BEAM, max_new_tokens=64)
    texts = tokenizer.batch_decode(outputs, skip_special_tokens=True)
    candidates = [texts[start : start + BEAM] for start in range(0, len(texts), BEAM)]
    print(json.dumps({"id": request["id"], "candidates": candidates}), flush=True)
