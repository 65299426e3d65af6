"""Times t5-small on two threads, decoding greedily.

Usage: python t5.py ctranslate2|pytorch CACHE-FOLDER < {"entries": [{"source", "target"}], "subset": [index]}

The weights are not fine-tuned, so each output is held to the length of its `target` in tokens. It prints
milliseconds: for each entry of the subset alone, and for one entry of the subset and of the whole set in batches.
"""

import json
import sys
import time
from pathlib import Path

from transformers import AutoTokenizer

MODEL = "google-t5/t5-small"
THREADS = 2
BATCH = 32
tokenizer = AutoTokenizer.from_pretrained(MODEL)


def load_ctranslate2(cache):
    import ctranslate2

    folder = Path(cache, "t5-small-int8")
    if not folder.exists():
        ctranslate2.converters.TransformersConverter(MODEL).convert(str(folder), quantization="int8")
    translator = ctranslate2.Translator(str(folder), compute_type="int8", intra_threads=THREADS)

    def generate(sources, length):
        tokens = [tokenizer.convert_ids_to_tokens(ids) for ids in tokenizer(sources).input_ids]
        results = translator.translate_batch(
            tokens, beam_size=1, min_decoding_length=length, max_decoding_length=length
        )
        return [tokenizer.convert_tokens_to_ids(result.hypotheses[0]) for result in results]

    return generate


def load_pytorch(_cache):
    import torch
    from transformers import AutoModelForSeq2SeqLM

    torch.set_num_threads(THREADS)
    model = AutoModelForSeq2SeqLM.from_pretrained(MODEL).eval()

    def generate(sources, length):
        inputs = tokenizer(sources, padding=True, return_tensors="pt")
        return model.generate(**inputs, num_beams=1, min_new_tokens=length, max_new_tokens=length)[:, 1:].tolist()

    return generate


def time_batch(generate, batch):
    """A batch is held to its mean length, so no step is spent on a row that has ended."""
    length = round(sum(entry["length"] for entry in batch) / len(batch))
    start = time.perf_counter()
    outputs = generate([entry["source"] for entry in batch], length)
    tokenizer.batch_decode(outputs)
    elapsed = time.perf_counter() - start
    assert all(len(output) == length for output in outputs)
    return 1000 * elapsed


def time_batched(generate, entries):
    ordered = sorted(entries, key=lambda entry: len(entry["source"]))
    return sum(time_batch(generate, ordered[at : at + BATCH]) for at in range(0, len(ordered), BATCH)) / len(entries)


def main(engine, cache):
    request = json.load(sys.stdin)
    entries = [{**entry, "length": len(tokenizer(entry["target"]).input_ids)} for entry in request["entries"]]
    subset = [entries[index] for index in request["subset"]]
    generate = {"ctranslate2": load_ctranslate2, "pytorch": load_pytorch}[engine](cache)
    time_batched(generate, subset[:4])
    result = {
        "tokens": sum(entry["length"] for entry in subset) / len(subset),
        "single": [time_batch(generate, [entry]) for entry in subset],
        "batched": time_batched(generate, subset),
        # PyTorch would need minutes.
        "batchedWhole": time_batched(generate, entries) if engine == "ctranslate2" else None,
    }
    print(json.dumps(result))


if __name__ == "__main__":
    main(*sys.argv[1:])
