"""The builder and the party editor, by their keys."""

import re
import tomllib

from textual import events

from content.encounters import parse_encounter
from content.library.user_content import UserContent
from saves.drafts import load_draft
from saves.encounter_files import draft_of
from saves.parties import Party, list_parties
from tests.saves.test_encounter_files import DUEL
from tests.support.commands import shelve
from tests.support.parties import save_party
from tests.support.pilot import launched
from tests.support.terminal import Terminal
from tui.editor.builder import BuilderPage
from tui.editor.encounter_model import EncounterModel
from tui.editor.parties import PartyPage
from tui.screens.encounters import EncountersPage


def building(home, **details):
    return launched(home, lambda app: app.show(BuilderPage()), **details)


async def keys(player, *pressed):
    """All at once, as a quick typist would: `=TEXT` is typed."""
    for item in pressed:
        for key, character in [(c, c) for c in item[1:]] if item.startswith("=") else [(item, None)]:
            player.app.post_message(events.Key(key, character))
    await player.pilot.pause()
    await player.pilot.pause()


async def paste(player, text):
    player.app.post_message(events.Paste(text))
    await keys(player)


async def go_to(player, label, *then):
    choices = player.app.screen.choices
    choices.highlight(next(place for place, row in enumerate(choices.rows) if label in row.label))
    await keys(player, *then)


def members(home):
    return [party.members for party in list_parties(home).by_id.values()]


async def test_a_party_and_an_encounter_from_nothing_are_played_and_found_again(home):
    async with launched(home) as player:
        await go_to(player, "Your parties", "enter", "enter", "enter", "=Saturday", "enter")
        await go_to(player, "New hero", "enter", "enter", "=Lyra", "enter")
        await go_to(player, "Level", "=7", "enter")
        assert "THAC0 14, AC 5" in player.text
        await go_to(player, "Weapons", "enter", "=long sword", "enter", "=mace +1", "enter", "enter")
        assert members(home) == [
            [{"name": "Lyra", "class": "fighter", "level": 7, "armour": "chain", "weapons": ["mace+1"]}]
        ]
        await keys(player, "escape", "escape", "escape")
        await go_to(player, "Build an encounter", "enter", "enter", "=kob", "enter", "right")
        await go_to(player, "Title", "enter", "=Cellar rats", "enter")
        await player.until(lambda: "Difficulty: easy" in player.text)
        await go_to(player, "Save it", "enter")
        await go_to(player, "Play it", "enter")
        assert [c.id for c in player.game.fight.combatants] == ["lyra", "kobold-1", "kobold-2"]
        for _ in range(200):
            if not player.game.outcome:
                await keys(player, "enter")
        assert player.game.outcome
    saved = tomllib.loads((home / "content/encounters/cellar-rats.toml").read_text("utf-8"))
    assert (saved["enemies"], saved["difficulty"]) == ([{"use": "kobold", "count": 2, "zone": 3}], "easy")
    async with launched(home) as player:
        await go_to(player, "Your parties", "enter")
        await go_to(player, "Saturday")
        assert "Lyra" in player.text
        await keys(player, "escape")
        await go_to(player, "New fight", "enter")
        await go_to(player, "Cellar rats")
        assert ("│ Lyra " in player.text, "│ Kobold ×2 " in player.text) == (True, True)


async def test_the_difficulty_follows_the_foes_within_the_hosts_limit(home):
    async with building(home) as player:
        player.app.most_fights = 12
        await paste(player, "Rat: AC 10; hp 1; Dmg 1")
        await keys(player, "enter")
        await player.until(lambda: "12 fights between veterans " in player.text)
        assert "Difficulty: easy" in player.text
        await paste(player, "Titans (4): AC -10; HD 20; hp 900; Dmg 20d10")
        await keys(player, "enter")
        await player.until(lambda: "Difficulty: deadly" in player.text)


async def test_a_paste_of_many_lines_asks_what_it_must_and_survives_a_quit(home):
    async with building(home) as player:
        await paste(player, "Hounds (2): AC 4; HD 4-7; Dmg 1-10\r[red]Orc[/]: AC 6; HD 1; Dmg by weapon; AL LE\r")
        assert all(text in player.text for text in ("Dmg 1-10 → 1d10", "Left out: AL LE", "how many Hit Dice?"))
        await keys(player, "ctrl+q")
    async with building(home) as player:
        await go_to(player, "Paste", "enter", "enter", "=6", "enter", "=spear", "enter")
        assert "[red]Orc[/]" in player.text
    draft = load_draft(home, "adnd2e")
    assert draft.pasted == ""
    assert draft.data["enemies"] == [
        {"name": "Hound", "count": 2, "hd": 6, "ac": 4, "damage": "1d10", "zone": 3},
        {"name": "[red]Orc[/]", "hd": 1, "ac": 6, "weapons": ["spear"], "zone": 3},
    ]


def test_a_bracketed_paste_in_a_real_terminal(home):
    with Terminal() as terminal:
        terminal.wait_for("Build an encounter")
        terminal.send(re.search(r"(\d) Build an encounter", terminal.text)[1])
        terminal.wait_for("Add a foe")
        terminal.send("\x1b[200~Loup : CA 7, DV 3, Dég. 2-5\rOrc: AC 6; HD 1\r\x1b[201~")
        terminal.wait_for("Dég. 2-5 → 1d4+1")
        terminal.send("\r")
        terminal.wait_for("Difficulty")
    assert [foe["name"] for foe in load_draft(home, "adnd2e").data["enemies"]] == ["Loup", "Orc"]


async def test_letters_are_not_commands_while_typing_and_each_rule_set_keeps_its_draft(home):
    async with building(home) as player:
        await go_to(player, "Title", "enter")
        await player.press(*"lrmox?1", "backspace", "enter")
        await keys(player, "enter", "=dropped", "escape", "down", "right")
        assert (player.app.code, "Existence" in player.text.split("\n")[0]) == ("en", True)
        await go_to(player, "Add a foe", "enter", "=bandit", "enter", "z")
    assert load_draft(home, "adnd2e").data["title"] == "lrmox?"
    async with building(home) as player:
        assert "‹ ×1 › zone 4" in player.text


async def test_a_mistake_is_shown_at_its_field_and_heroes_are_copied_and_deleted(home):
    party = Party("Us", "existence", [{"name": "Ann", "energy": 30}])
    async with launched(home, lambda app: app.show(PartyPage("us", party))) as player:
        await go_to(player, "Ann", "c", "enter")
        await go_to(player, "Assaults", "=50", "enter")
        assert player.highlighted == "✗ Assaults"
        assert "50 is out of range" in player.text
        await keys(player, "escape")
        assert player.highlighted == "✗ Ann 2"
        assert members(home) == [[{"name": "Ann", "energy": 30}, {"name": "Ann 2", "energy": 30, "assaults": 50}]]
        await keys(player, "x")
        assert len(members(home)[0]) == 2
        await keys(player, "x")
        assert members(home) == [party.members]


async def test_the_list_takes_another_party_and_reports_broken_files_without_paths(home):
    save_party(home, "us", Party("Us", "existence", [{"name": "Ann", "energy": 30}]))
    shelve(home, "torn.toml", "rules = adnd2e")

    def opening(app):
        app.has_files = False
        app.show(EncountersPage())

    async with launched(home, opening) as player:
        await go_to(player, "1 mistake in your files", "enter")
        assert "│ content/torn.toml, line 1" in player.text
        await keys(player, "escape")
        await go_to(player, "The unpaid fare", "p", "down", "enter", "enter")
        assert [c.id for c in player.game.fight.combatants if c.side == "party"] == ["ann"]


async def test_a_built_in_encounter_is_edited_into_ones_own_and_a_foe_is_kept(home):
    async with launched(home, lambda app: app.show(EncountersPage())) as player:
        await go_to(player, "The unpaid fare", "e")
        await go_to(player, "Deckhand", "right", "k")
        await go_to(player, "Save it", "enter", "escape")
        saved = tomllib.loads((path := home / "content/encounters/the-unpaid-fare.toml").read_text("utf-8"))
        assert (saved["enemies"][1]["count"], saved["meeting"]["purse"]) == (3, 14)
        assert (home / "content/creatures/deckhand-2.toml").exists()
        await go_to(player, "The unpaid fare", "x", "x")
        assert (path.exists(), path.with_suffix(".removed").exists()) == (False, True)


async def test_a_sheet_keeps_a_weapons_bonus_in_sight_and_adds_it_to_the_damage(home):
    weapons = ["dagger", "two-handed-sword+1", "long-bow"]
    hero = {"name": "Lyra", "class": "fighter", "level": 1, "strength": 17, "weapons": weapons}
    async with launched(home, lambda app: app.show(PartyPage("p", Party("P", "adnd2e", [hero]))), code="fr") as player:
        await go_to(player, "Lyra", "enter")
        assert "dague, épée à deux mains +1, …" in player.text
        # Strength 17 adds 1 to damage, in melee only.
        assert ("Dague : 1d4+1," in player.text, "Arc long : 1d6," in player.text) == (True, True)
        await go_to(player, "Armes", "enter", "=masse")
        assert "Masse : 1d6+2" in player.text


async def test_the_french_bestiary_lists_no_english_id(home):
    async with building(home, code="fr") as player:
        await keys(player, "enter")
        assert (bool(re.search(r"Squelette +4 pv", player.text)), "skeleton" in player.text) == (True, False)


async def test_a_nudge_of_the_mouse_does_not_end_typing(home):
    async with launched(home, lambda app: app.show(PartyPage("p", Party("P", "adnd2e", [])))) as player:
        await keys(player, "enter", "=Ro")
        player.app.screen.choices.post_message(events.MouseMove(None, 9, 3, 0, 1, 0, False, False, False))
        await keys(player)
        await keys(player, "=ck", "enter")
    assert [party.name for party in list_parties(home).by_id.values()] == ["Rock"]


WITH_OWN_ENTRIES = """
rules = "adnd2e"
party = "novices"
enemies = [{ use = "imp", zone = 3 }, { name = "Forker", hd = 1, weapons = ["fork"], zone = 3 }]
creatures.imp = { name = "Cellar imp", hd = 2, ac = 4, damage = "1d4" }
weapons.fork = { name = "fork", damage = "1d3" }
"""


async def test_a_kept_foe_needs_none_of_the_entries_of_its_encounter(home):
    draft = draft_of(parse_encounter(WITH_OWN_ENTRIES), "")
    async with launched(home, lambda app: app.show(BuilderPage("own", draft))) as player:
        await go_to(player, "Cellar imp", "k")
        await go_to(player, "Forker", "k")
        assert "gear that only this encounter has" in player.warnings[-1]
        (kept,) = (home / "content/creatures").glob("*.toml")
        (creature,) = tomllib.loads(kept.read_text("utf-8"))["creatures"].values()
        assert creature == {"name": "Cellar imp", "hd": 2, "ac": 4, "damage": "1d4"}


def test_the_entries_of_an_encounter_are_known_while_it_has_a_mistake(home):
    model = EncounterModel(draft_of(parse_encounter(WITH_OWN_ENTRIES), ""), UserContent(home))
    model.change(goals=[{"kind": "fell", "who": "nobody"}])
    assert (model.encounter, model.catalogue().name_of("creatures", "imp", "en")) == (None, "Cellar imp")


async def test_a_new_party_takes_the_place_of_an_encounters_heroes_once_it_has_one(home):
    shelve(home, "duel.toml", DUEL)
    async with launched(home, lambda app: app.show(EncountersPage())) as player:
        player.app.most_fights = 1
        await go_to(player, "Duel", "e")
        await go_to(player, "Choose…", "enter", "=new party", "enter", "enter", "=Nobody yet", "enter", "escape")
        assert ("Ragnak" in player.text, "Nobody yet" in player.text) == (True, False)
        await go_to(player, "Choose…", "enter", "=new party", "enter")
        await go_to(player, "New hero", "enter", "enter", "=Lyra", "enter", "escape", "escape")
        assert ("Ragnak" in player.text, "Lyra" in player.text) == (False, True)


async def test_the_builders_help_says_nothing_of_attacks(home):
    async with building(home) as player:
        await keys(player, "question_mark")
        assert ("Take the highlighted line." in player.text, "attack" in player.text) == (True, False)
