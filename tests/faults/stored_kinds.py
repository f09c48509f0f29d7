"""Every kind of file that the game keeps, with a way to add one fact to it and to count the facts that it holds.

The trials go through `KINDS`, and `test_writes.py` fails if the source has a writer that is not listed here.
"""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace
from tinydb import where

from content.encounters import load_encounter, parse_encounter
from content.i18n.localized_text import Text
from content.journeys.journey import Journey
from content.library.parsed_copies import read_copy
from content.library.user_content import UserContent
from engine.core.ai.policies import brute
from engine.core.review.judging import Estimate
from engine.core.review.review import Review, terms_of
from saves.drafts import DraftFile, draft_copies, load_draft
from saves.encounter_files import draft_of, save_encounter
from saves.exports import write_export
from saves.games.files import SavedGame, read_saved_game
from saves.games.listing import game_files
from saves.games.record import GameSetup
from saves.games.reviews import keep_review, load_review
from saves.journeys.files import JourneyFile, read_saved_journey
from saves.journeys.hall import Hall
from saves.journeys.ladder import Ladder
from saves.journeys.listing import JourneySummary, journey_files
from saves.medal_table import MedalRow, medal_file, medals_by_encounter
from saves.parties import Party, PartyFile, list_parties
from saves.progress import LessonProgress, load_progress, save_progress
from saves.settings import load_settings, save_question
from saves.store.database import fetch
from saves.tables import TableFile
from saves.user_content import save_bestiary
from tests.content.journeys.small_journeys import EXISTENCE, definition
from tests.support.parties import save_party
from tui.editor.encounter_model import blank_draft
from tui.ssh.sharing.guesses import GuessLimit, GuessRecord
from tui.ssh.sharing.table_folders import TableFolders
from tui.ssh.sharing.table_process import open_table
from tui.ssh.sharing.watch_codes import WatchCodes
from tui.table.local import seat_at
from tui.table.messages import Hello

MOST_FACTS = 20
"""Facts are numbered from 0, and a table has room for few more members than this."""
DAY, CODE = "2030-01-02", "123456"
STANDOFF = """
rules = "adnd2e"
field.surprise = "none"
options.morale = false
party = [{ name = "Ana", hp = 900, damage = "1d2" }]
enemies = [{ name = "Rat", hp = 900, damage = "1d2" }]
"""
NOT_KEPT = {
    "tui/ssh/server/main.py": "the host key, which is made once",
    "tui/cli/commands/saves.py": "an export to a file that the user names",
}
"""The writers that are left to their own tests."""


class Kind(NamedTuple):
    files: tuple[str, ...]
    """Patterns, from the home down."""
    writers: tuple[str, ...]
    """The modules that hand such a file to `saves/store`."""
    add: Callable[[Path, int], object]
    """Raises `OSError`, or `BadInput` if another window has the file, unless the kind is `derived`."""
    count: Callable[[Path], int]
    begin: Callable[[Path], object] = lambda home: None
    derived: bool = False
    """It can be worked out again, so a failed write is no error."""


@cache
def _standoff():
    return parse_encounter(STANDOFF)


def _closed(file):
    """Raises why it is not saved."""
    error = file.error
    file.abandon()
    if error:
        raise error


def _begin_game(home, decisions=0):
    encounter = _standoff()
    saved, game = (
        SavedGame.new(home, GameSetup(encounter.playbill, "brute", encounter.source)),
        encounter.game(1, None, "brute"),
    )
    game.advance()
    for _ in range(decisions):
        game.answer(game.advice(brute).order)
    saved.save(game)
    _closed(saved.file)


def _add_decision(home, _):
    saved, game = SavedGame.open(home, *game_files(home))
    game.answer(game.advice(brute).order)
    saved.save(game)
    _closed(saved.file)


def _game(home):
    return read_saved_game(home, *game_files(home))[1]


def _review(home):
    game = _game(home)
    return *game_files(home).values(), Review(game, terms_of(game, "brute"))


def _add_finding(home, number):
    save, review = _review(home)
    review.add(number, False, Estimate(0.5, 0.1, 10))
    keep_review(save, review)


def _findings(home):
    save, review = _review(home)
    load_review(save, review)
    return len(review.findings.estimates)


def _begin_journey(home):
    file = JourneyFile.new(home, "trail", Journey.begun(definition(EXISTENCE.replace("purse = 11", "purse = 0")), 1))
    file.save()
    _closed(file.file)


def _add_coin(home, _):
    file = JourneyFile.open(*journey_files(home).values())
    file.journey.state.purse += 1
    file.save()
    _closed(file.file)


def _won_run():
    words = {"title": Text("Trail", "Piste"), "seed": "1", "enemies": "veteran", "name": "trail", "daily": DAY}
    return JourneySummary(**words, iron=False, stop=4, stops=4, ending="won", living=[], dead=[], saved=1, score=9)


def _add_medal(home, number):
    medal_file(home).upsert(MedalRow(str(number), "won", 1), where("encounter") == str(number))


def _add_hero(home, number):
    file = PartyFile(home, "us", party := list_parties(home).by_id["us"])
    file.value = replace(party, members=[*party.members, {"name": f"Hero {number}"}])
    file.write()


def _heroes(home):
    return len({hero["name"] for party in list_parties(home).by_id.values() for hero in party.members})


def _add_pasted_word(home, number):
    seen = load_draft(home, "adnd2e")
    draft = seen or blank_draft("adnd2e", "Mine")
    DraftFile(home, "adnd2e", replace(draft, pasted=f"{draft.pasted} {number}"), seen).write()


def _pasted_words(home):
    drafts = [load_draft(home, name) for name in ("adnd2e", *draft_copies(home))]
    return len({word for draft in drafts if draft for word in draft.pasted.split()})


def _begin_encounter(home):
    (folder := home / "content/encounters").mkdir(parents=True)
    (folder / "mine.toml").write_text(STANDOFF)


def _add_foe(home, number):
    user_content, file = UserContent(home), "encounters/mine.toml"
    draft = draft_of(load_encounter(str(user_content.folder / file), user_content), file)
    enemies = [*draft.data["enemies"], {"name": f"Foe {number}", "hp": 1, "zone": draft.data["enemies"][0]["zone"]}]
    save_encounter(user_content, replace(draft, data=draft.data | {"enemies": enemies}), "Mine", None)


def _foes(home):
    encounters = [load_encounter(str(path)) for path in home.glob("content/encounters/*.toml")]
    return len({combatant.id for encounter in encounters for combatant in encounter.opening.combatants}) - 2


def _add_creature(home, number):
    text = f'rules = "adnd2e"\n[creatures.imp-{number}]\nname = "Imp"\nhp = 3\n'
    save_bestiary(UserContent(home), "imps", [text])


def _creatures(home):
    user_content = UserContent(home)
    for path in user_content.files():
        assert (copy := read_copy(path, "")) is None or copy.data == user_content.read(path).data
    assert user_content.index.problems == []
    return len(user_content.index.entries["adnd2e"])


def _add_name(home, number):
    Ladder(home / "ssh", str(number)).take_name(f"Player {number}")


def _ladders(home):
    return [Ladder(home / "ssh", str(number)) for number in range(MOST_FACTS)]


def _begin_table(home):
    tables = TableFolders(home / "ssh")
    tables.folder(CODE).mkdir(parents=True)
    tables.create(CODE, _standoff(), "owner", "brute", as_game_master=False, seed=1)


def _add_member(home, number):
    """As the table's process does it, under the table's lock."""
    tables, calls = TableFolders(home / "ssh"), []
    with tables._locked(CODE):
        client = seat_at(open_table(tables.folder(CODE)), Hello(str(number)), lambda *call: calls.append(call))
        for function, *arguments in calls:
            function(*arguments)
    if client.goodbye:
        raise OSError(client.goodbye)


def _members(home):
    tables = TableFolders(home / "ssh")
    assert tables.summary(CODE), "sessions cannot find the table"
    return len(TableFile(tables.folder(CODE)).read().seating.members) - 1


def _begin_players(home):
    for number in range(MOST_FACTS):
        (home / "ssh/players" / str(number)).mkdir(parents=True)


def _add_watching_code(home, number):
    WatchCodes(home / "ssh").make(home / "ssh/players" / str(number))


def _watching_codes(home):
    return sum(bool(WatchCodes(home / "ssh").code_of(player)) for player in home.glob("ssh/players/*"))


def _add_wrong_code(home, number):
    GuessLimit(home / "ssh", str(number), is_guest=False).attempt(lambda: False)


def _wrong_codes(home):
    return sum(len(fetch(path, "guesses", GuessRecord).clear_at) for path in home.glob("ssh/guesses.json"))


KINDS = {
    "game": Kind(
        ("games/*.json",),
        ("saves/games/files.py",),
        _add_decision,
        lambda home: len(_game(home).decisions()),
        _begin_game,
    ),
    "review": Kind(
        ("games/*.review", "journeys/*.review"),
        ("saves/games/reviews.py",),
        _add_finding,
        _findings,
        lambda home: _begin_game(home, decisions=MOST_FACTS),
        derived=True,
    ),
    "journey": Kind(
        ("journeys/*.json",),
        ("saves/journeys/files.py",),
        _add_coin,
        lambda home: read_saved_journey(*journey_files(home).values())[0].state.purse,
        _begin_journey,
    ),
    "hall": Kind(
        ("hall.json",),
        ("saves/journeys/hall.py",),
        lambda home, number: Hall(home).catch_up({f"trail-{number}": _won_run()}),
        lambda home: len(Hall(home).best_first()),
        derived=True,
    ),
    "medals": Kind(
        ("medals.json",), ("saves/medal_table.py",), _add_medal, lambda home: len(medals_by_encounter(home))
    ),
    "settings": Kind(
        ("settings.json",),
        ("saves/settings.py",),
        lambda home, number: save_question(home, f"adnd2e.{number}", asked=False),
        lambda home: len(load_settings(home).turned_off),
    ),
    "progress": Kind(
        ("progress.json",),
        ("saves/progress.py",),
        lambda home, number: save_progress(home, str(number), LessonProgress(1)),
        lambda home: len(load_progress(home)),
    ),
    "party": Kind(
        ("parties/*.json",),
        ("saves/parties.py",),
        _add_hero,
        _heroes,
        lambda home: save_party(home, "us", Party("Us", "existence", [])),
    ),
    "draft": Kind(("drafts/*.json",), ("saves/drafts.py",), _add_pasted_word, _pasted_words),
    "encounter": Kind(("content/encounters/*.toml",), ("saves/encounter_files.py",), _add_foe, _foes, _begin_encounter),
    "bestiary": Kind(
        ("content/creatures/*.toml", "content/creatures/.parsed/*.json"),
        ("saves/user_content.py",),
        _add_creature,
        _creatures,
    ),
    "export": Kind(
        ("exports/*.md", "exports/*.toml"),
        ("saves/exports.py",),
        lambda home, number: write_export(home, "fight", "md", f"The transcript of fight {number}."),
        lambda home: len({text for path in home.glob("exports/*.md") if (text := path.read_text()).endswith(".")}),
    ),
    "ladder": Kind(
        ("ssh/ladder.json",),
        ("saves/journeys/ladder.py",),
        lambda home, number: _ladders(home)[number].report("trail-1", _won_run(), DAY),
        lambda home: sum(bool(ladder.own_try(DAY, "trail")) for ladder in _ladders(home)),
    ),
    "ladder names": Kind(
        ("ssh/ladder-names.json",),
        ("saves/journeys/ladder.py",),
        _add_name,
        lambda home: sum(bool(ladder.name) for ladder in _ladders(home)),
    ),
    "table": Kind(
        ("ssh/tables/*/table.json", "ssh/tables/*/summary.json"),
        ("saves/tables.py",),
        _add_member,
        _members,
        _begin_table,
    ),
    "watching code": Kind(
        ("ssh/shows/*.json",),
        ("tui/ssh/sharing/watch_codes.py",),
        _add_watching_code,
        _watching_codes,
        _begin_players,
    ),
    "wrong codes": Kind(
        ("ssh/guesses.json",),
        ("tui/ssh/sharing/guesses.py",),
        _add_wrong_code,
        _wrong_codes,
        lambda home: (home / "ssh").mkdir(),
    ),
}


def begun(kind, home):
    home.mkdir(parents=True)
    kind.begin(home)
    return home


def kinds_in(home):
    return {name for name, kind in KINDS.items() if any(list(home.glob(pattern)) for pattern in kind.files)}
