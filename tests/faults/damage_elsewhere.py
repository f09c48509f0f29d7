"""What must hold when a file is damaged that the game does not set aside and announce: see `damage`.

Each check is given the home, the file, and the function that damages it. It returns one of `damage`'s outcomes.
"""

from pathlib import PurePath

from msgspec import json
from msgspec.structs import replace

from content.complaints import explain
from content.i18n.language import LANGUAGES
from content.library.browse import own_encounters
from content.library.user_content import UserContent
from engine.core.review.judging import Estimate
from engine.core.review.review import Review, terms_of
from saves.games.files import read_saved_game
from saves.games.reviews import keep_review, load_review
from saves.journeys.ladder import Ladder
from saves.journeys.listing import list_journeys
from saves.store.database import Damaged, TooNew
from tui.ssh.sharing.guesses import GuessLimit
from tui.ssh.sharing.table_folders import TableFolders
from tui.ssh.sharing.table_process import open_table
from tui.ssh.sharing.watch_codes import WatchCodes

FROZEN_DAY = "2026-12-29"
"""Of the frozen ladder."""


def a_review_is_worked_out_again(home, path, damage):
    def loaded():
        review = Review(game, terms_of(game, "veteran"))
        load_review(path.with_suffix(".json"), review)
        return review

    _, game = read_saved_game(home, path.stem)
    (review := loaded()).add(0, False, Estimate(0.5, 0.1, 10))
    keep_review(path.with_suffix(".json"), review)
    damage()
    assert loaded().progress == 0 or loaded().findings == review.findings
    assert not list(path.parent.glob("*.damaged*"))
    return "harmless"


def a_parsed_copy_gives_way_to_its_file(home, path, damage):
    def creatures():
        return [entry.document.data for entry in UserContent(home).index.entries["adnd2e"].values()]

    before = creatures()
    damage()
    assert creatures() == before != []
    return "harmless"


def own_content_has_its_mistakes_named(home, path, damage):
    damage()
    before = path.read_bytes()
    errors = [error for error in own_encounters(UserContent(home))[1] if error.mistakes]
    assert all(path.name in "".join(explain(error, code)) for error in errors for code in LANGUAGES)
    assert path.read_bytes() == before
    return "named" if errors else "played"


def a_table_is_refused_and_left_as_it_is(home, path, damage):
    """Its process names it in the server's log."""

    def stored():
        return json.decode(json.encode(replace(open_table(path.parent).record, checksum="")))

    record = stored()
    damage()
    before = path.read_bytes()
    try:
        assert stored() == record
    except (Damaged, TooNew):
        assert path.read_bytes() == before
        return "named"
    return "harmless"


def a_summary_is_made_again(home, path, damage):
    tables, code = TableFolders(home / "ssh"), path.parent.name
    before = tables.summary(code)
    damage()
    assert replace(tables.summary(code), encounter=before.encounter) == before
    assert open_table(path.parent).play.title == before.title
    return "harmless"


def a_ladder_goes_on(home, path, damage):
    """A file that cannot be read is set aside at the next write. The player's own runs then give their tries again."""
    damage()
    before, ladder = path.read_bytes(), Ladder(home / "ssh", "4567")
    ladder.take_name("Newcomer")
    ladder.report("trail-daily", list_journeys(home).summaries["trail-daily"], FROZEN_DAY)
    assert "Newcomer" in dict(ladder.standings(FROZEN_DAY, "trail"))
    assert all(kept.read_bytes() == before for kept in path.parent.glob("*.damaged"))
    return "played"


def a_watching_code_is_replaced(home, path, damage):
    damage()
    codes, player = WatchCodes(home / "ssh"), home / "ssh/players/0123"
    code = codes.code_of(player) or codes.make(player)
    assert codes.renew(code)
    assert codes.code_of(player) == code
    return "harmless"


def nobody_is_shut_out(home, path, damage):
    damage()
    assert GuessLimit(home / "ssh", "192.0.2.1", is_guest=True).attempt(lambda: True)
    return "harmless"


CHECKS = {
    "*.review": a_review_is_worked_out_again,
    ".parsed/*": a_parsed_copy_gives_way_to_its_file,
    "*.toml": own_content_has_its_mistakes_named,
    "table.json": a_table_is_refused_and_left_as_it_is,
    "summary.json": a_summary_is_made_again,
    "ladder*.json": a_ladder_goes_on,
    "shows/*": a_watching_code_is_replaced,
    "guesses.json": nobody_is_shut_out,
}


def check_for(file):
    return next((check for pattern, check in CHECKS.items() if PurePath(file).match(pattern)), None)
