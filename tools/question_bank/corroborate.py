"""Looks up each written question in WordNet and the Factbook, and prints what it finds.

A passage that names both the subject and the answer is evidence to read, not a proof.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

from tools.question_bank.facts import countries, mentions
from tools.question_bank.one_by_one import written_questions
from tools.question_bank.sources import factbook, text_of

FACTBOOK_HEADINGS = (
    ("Government", "National heritage"),
    ("Geography", "Elevation"),
    ("Geography", "Natural hazards"),
    ("Geography", "Geography - note"),
    ("Geography", "Area - comparative"),
    ("People and Society", "Languages"),
    ("Economy", "Exchange rates", "Currency"),
)


def wordnet_passages(nouns: Path) -> Iterator[str]:
    """Each noun's names and definition, with the names of what it is part of."""
    entries = {}
    for line in nouns.read_text(encoding="utf-8").splitlines():
        if not line.startswith(" "):
            head, _, gloss = line.partition(" | ")
            key, _, _, count, *rest = head.split()
            names = ", ".join(rest[: 2 * int(count, 16) : 2]).replace("_", " ")
            entries[key] = names, gloss.strip(), re.findall(r"[#;][pr] (\d+)", head)
    for names, gloss, wholes in entries.values():
        yield f"{names}: {gloss} ({'; '.join(entries[whole][0] for whole in wholes)})"


def factbook_passages() -> Iterator[str]:
    for code, entry in factbook().items():
        if code in countries():
            for heading in FACTBOOK_HEADINGS:
                yield f"{countries()[code].name}: {text_of(entry, *heading)}"


def main(nouns: Path) -> None:
    passages = [*wordnet_passages(nouns), *factbook_passages()]
    for question, subject in written_questions():
        names = (question.answer, *question.aliases)
        about = [text for text in passages if subject[1:4] in text and mentions(text, subject)]
        found = [text for text in about if any(mentions(text, name) for name in names)]
        # An entry on the subject or the answer itself says most.
        found.sort(key=lambda text: (not text.startswith((subject, *names)), len(text)))
        print(f"{subject} → {question.answer} |", found[0] if found else "NOT FOUND")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
