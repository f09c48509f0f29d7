"""A fight's review, kept in a file beside its save. It can always be worked out again, so a failure is no error."""

from contextlib import suppress
from hashlib import sha256
from pathlib import Path

import msgspec

from engine.core.review.review import Findings, Review
from saves.store.database import Checked, Damaged, fetch
from saves.store.locks import REVIEW_SUFFIX
from saves.store.records import update_record

TABLE = "review"


class ReviewRecord(Checked, frozen=True, kw_only=True):
    subject: str
    """A digest of what was reviewed. After an undo, or a journey's next fight, it no longer matches."""
    findings: Findings


def load_review(save: Path, review: Review) -> None:
    """Give `review` whatever was kept of it."""
    with suppress(Damaged, OSError):
        record = fetch(save.with_suffix(REVIEW_SUFFIX), TABLE, ReviewRecord)
        if record.checksum and record.subject == _subject(review):
            review.findings = record.findings


def keep_review(save: Path, review: Review) -> None:
    """Add its findings to those that another window may have kept of the same review."""
    subject, mine = _subject(review), review.findings

    def merged(kept: ReviewRecord | None) -> ReviewRecord:
        theirs = kept.findings if kept and kept.checksum and kept.subject == subject else Findings()
        findings = Findings(theirs.estimates | mine.estimates, theirs.judgements | mine.judgements)
        return ReviewRecord(subject=subject, findings=findings)

    with suppress(OSError):
        if review.progress and save.exists():
            update_record(save.with_suffix(REVIEW_SUFFIX), TABLE, _parse, merged)


def _parse(path: Path, content: bytes) -> ReviewRecord:
    """A damaged one is written over. Set aside, it would take the name that its game gets when damaged."""
    with suppress(Damaged):
        return fetch(path, TABLE, ReviewRecord, content)
    return ReviewRecord(subject="", findings=Findings())


def _subject(review: Review) -> str:
    game = review.game
    played = game.opening, str(game.seed), game.journal, game.fight.rolled, len(review.positions)
    return sha256(msgspec.json.encode((played, review.terms), order="deterministic")).hexdigest()
