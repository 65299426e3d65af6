"""Scores whether each system's texts entail their facts, with facebook/bart-large-mnli.

ENTRIES is a JSON array of {"facts": [[subject, relation, object], ...]}, each with an optional "id", "split" and
"reference"; export-entries.ts writes one. Each OUTPUTS file has a line for each entry. The judge is for reporting
only: nothing is trained or selected on it.
"""

import argparse
import json
import random
import re
import sys
from pathlib import Path

MODEL = "facebook/bart-large-mnli"
STARTS_WITH_VERB = re.compile(r"(is|are|was|were|has|have|had|can) ")
ENDS_WITH_PREPOSITION = re.compile(r" (about|as|at|by|for|from|in|of|on|to|with)$")


def hypothesis(subject, relation, obj):
    """A fact as a sentence, from its own words alone, so that every system faces the same one."""
    spaced = re.sub(r"(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])|[_/.]", " ", relation)
    words = " ".join(spaced.lower().split())
    if STARTS_WITH_VERB.match(words):
        return f"{subject} {words} {obj}."
    if ENDS_WITH_PREPOSITION.search(words):
        # "owned by" and "part of" need "is"; "works for" does not.
        is_verb = re.fullmatch(r"\w+[^s]s (?!of)\w+", words)
        return f"{subject} {'' if is_verb else 'is '}{words} {obj}."
    return f"The {words} of {subject} is {obj}."


def read_entries(path):
    entries = json.loads(path.read_text(encoding="utf-8-sig"))
    if not isinstance(entries, list):
        raise ValueError(f"{path} is not an array of entries.")
    for index, entry in enumerate(entries):
        facts = entry.get("facts") if isinstance(entry, dict) else None
        if not facts or not all(isinstance(fact, list) and len(fact) == 3 for fact in facts):
            raise ValueError(f'{path}: the entry at index {index} needs "facts": [[subject, relation, object], ...].')
    return entries


def read_systems(args, entries):
    """Each system's texts, by its file's name."""
    systems = {}
    for path in args.outputs:
        lines = path.read_text(encoding="utf-8-sig").removesuffix("\n").split("\n")
        if len(lines) != len(entries):
            raise ValueError(f"{path} has {len(lines)} lines, for {len(entries)} entries.")
        systems[str(path) if path.stem in systems else path.stem] = lines
    if args.references:
        if not all("reference" in entry for entry in entries):
            raise ValueError('--references needs a "reference" in every entry.')
        systems["(references)"] = [entry["reference"] for entry in entries]
    return systems


def choose(args, entries):
    """The indexes of the entries to judge, the same for every system."""
    indexes = [index for index, entry in enumerate(entries) if args.split in (None, entry.get("split"))]
    if not indexes:
        raise ValueError(f"{args.entries} has no entries" + (f' in the split "{args.split}".' if args.split else "."))
    if args.sample is None or args.sample >= len(indexes):
        return indexes
    return sorted(random.Random(args.seed).sample(indexes, args.sample))


def judge(pairs, batch_size):
    """The probability of each label, for each distinct (text, hypothesis)."""
    import torch
    from transformers import AutoModelForSequenceClassification, AutoTokenizer

    tokenizer = AutoTokenizer.from_pretrained(MODEL)
    model = AutoModelForSequenceClassification.from_pretrained(MODEL).eval()
    labels = [model.config.id2label[index] for index in range(model.config.num_labels)]
    # Pairs of like length waste the least padding.
    pairs = sorted(set(pairs), key=lambda pair: (len(pair[0]) + len(pair[1]), pair))
    verdicts = {}
    for start in range(0, len(pairs), batch_size):
        batch = pairs[start : start + batch_size]
        texts, claims = map(list, zip(*batch))
        inputs = tokenizer(texts, claims, padding=True, truncation="only_first", return_tensors="pt")
        with torch.inference_mode():
            probabilities = model(**inputs).logits.softmax(dim=-1).tolist()
        verdicts.update((pair, dict(zip(labels, row))) for pair, row in zip(batch, probabilities))
        print(f"\rJudged {len(verdicts)} of {len(pairs)}", end="", file=sys.stderr)
    print(file=sys.stderr)
    return verdicts


def summary(rows):
    """One system's percentages. A fact is entailed when that is the likeliest of the three labels."""
    texts = {row["index"] for row in rows}
    failed = {row["index"] for row in rows if row["label"] != "entailment"}
    return {
        "texts": len(texts),
        "facts": len(rows),
        "factsEntailed": 100 * sum(row["label"] == "entailment" for row in rows) / len(rows),
        "factsContradicted": 100 * sum(row["label"] == "contradiction" for row in rows) / len(rows),
        "textsWhollyEntailed": 100 * (1 - len(failed) / len(texts)),
    }


def print_table(summaries):
    print("| System | Texts | Facts | Facts entailed | Facts contradicted | Texts with every fact entailed |")
    print("| --- | ---: | ---: | ---: | ---: | ---: |")
    for system, figures in summaries.items():
        cells = [f"{value:.1f}%" if isinstance(value, float) else str(value) for value in figures.values()]
        print(f"| {system} | {' | '.join(cells)} |")


def positive(text):
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be 1 or more")
    return int(text)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("entries", metavar="ENTRIES", type=Path)
    parser.add_argument("outputs", metavar="OUTPUTS", type=Path, nargs="+")
    parser.add_argument("--split", help="judge only the entries of this split")
    parser.add_argument("--sample", type=positive, help="judge this many random entries")
    parser.add_argument("--seed", type=int, default=1, help="seeds the sample (default: 1)")
    parser.add_argument("--references", action="store_true", help="also judge people's texts, to show the judge's error")
    parser.add_argument("--batch-size", type=positive, default=16)
    parser.add_argument("--details", type=Path, help="write each verdict to this file, as JSON Lines")
    parser.add_argument("--json", action="store_true", help="print JSON, not a table")
    args = parser.parse_args()
    try:
        entries = read_entries(args.entries)
        systems = read_systems(args, entries)
        indexes = choose(args, entries)
        details = args.details.open("w", encoding="utf-8") if args.details else None
    except (OSError, ValueError) as error:
        parser.error(str(error))

    rows = [
        {
            "system": system,
            "index": index,
            "id": entries[index].get("id"),
            "text": texts[index],
            "hypothesis": hypothesis(*fact),
        }
        for system, texts in systems.items()
        for index in indexes
        for fact in entries[index]["facts"]
    ]
    verdicts = judge([(row["text"], row["hypothesis"]) for row in rows if row["text"].strip()], args.batch_size)
    for row in rows:
        # An empty text states nothing, whatever the model knows of the world.
        verdict = verdicts.get((row["text"], row["hypothesis"]), {"neutral": 1.0})
        row.update(verdict, label=max(verdict, key=verdict.get))
    if details:
        with details:
            details.writelines(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)

    summaries = {system: summary([row for row in rows if row["system"] == system]) for system in systems}
    if args.json:
        settings = {"model": MODEL, "split": args.split, "sample": args.sample, "seed": args.seed}
        print(json.dumps({**settings, "systems": summaries}, indent=2))
    else:
        print_table(summaries)


if __name__ == "__main__":
    main()
