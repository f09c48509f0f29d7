"""Pasting stat blocks into the builder, and the wording of its mistakes."""

import pytest
from textual import events

from content.encounters import load_encounter
from content.i18n.language import language
from content.mistakes import Mistake
from saves.drafts import load_draft
from saves.parties import list_parties
from tests.support.pilot import launched
from tui.destinations import ToNewcomers
from tui.editor.builder import BuilderPage
from tui.editor.form_words import cause_on_screen


async def test_a_block_that_cannot_be_read_does_not_stop_the_others(home):
    async with launched(home, lambda app: app.show(BuilderPage())) as player:
        text = "Newt: AC 7; HD 1; Dmg 1-4; SA croaks\rEel: AC 15; HD 2; Dmg 1-6\r"
        player.app.post_message(events.Paste(text))
        await player.until(lambda: "Newt" in player.text)
        assert all(words in player.text for words in ("-10 to 10", "kept as notes: croaks", "Add 1"))
        await player.press("enter")
        await player.until(lambda: "Not counted" in player.text)
    draft = load_draft(home, "adnd2e")
    assert [foe["name"] for foe in draft.data["enemies"]] == ["Newt"]
    assert draft.pasted == "Eel\nAC: 15\nHD: 2\nDmg: 1-6"


async def test_foes_of_one_name_are_counted_together_on_the_field(home):
    async with launched(home, lambda app: app.show(BuilderPage())) as player:
        player.app.post_message(events.Paste("Newts (3): AC 7; HD 2; hp 9, 7, 4; Dmg 1-4"))
        await player.until(lambda: "Newt ×3" in player.text)
        await player.press("enter", "home")
        await player.until(lambda: "3 Newt ×3" in player.text)


async def test_characters_are_pasted_as_the_builders_party(home):
    async with launched(home, lambda app: app.show(BuilderPage())) as player:
        await player.press("down", "down", "enter", *"paste", "enter")
        await player.until(lambda: "Characters" in player.text)
        player.app.post_message(events.Paste("Ila (elf F5/M4): AC 4; hp 28; long sword\rGuards (2): F1; AC 5; spear"))
        await player.until(lambda: "Guard" in player.text)
        await player.press("enter")
        await player.until(lambda: "Guard 2" in player.text)
        await player.press("escape")
        await player.until(lambda: "Guard 2" in player.text and "Paste stat lines" in player.text)
    (party,) = list_parties(home).by_id.values()
    assert [(hero["name"], hero["class"]) for hero in party.members] == [
        ("Ila", "fighter/mage"),
        ("Guard", "fighter"),
        ("Guard 2", "fighter"),
    ]


@pytest.mark.parametrize(
    ("code", "mistake", "words"),
    [
        ("en", Mistake("ac-and-armour", {}), "“Armour class” stands in place of “Armour”"),
        ("fr", Mistake("ac-and-armour", {}), "«\u00a0Classe d’armure\u00a0»"),
        ("en", Mistake("spell-does-nothing", {}), "“Damage”, “Healing” or a “Condition”"),
        ("en", Mistake("same-name", {"value": "speed"}), "called “speed”; give one its own “Name”"),
        ("en", Mistake("zone-off-the-field", {"value": 9, "zones": 4}), "which “Zones” can raise"),
    ],
)
def test_a_mistake_uses_the_words_of_the_screen(code, mistake, words):
    assert words in cause_on_screen(mistake, language(code, "adnd2e"))


async def test_the_game_masters_paste_has_nowhere_to_wait_so_it_is_added_whole_or_not_at_all(home):
    corridor, added = load_encounter("corridor"), []
    newcomers = ToNewcomers("en", corridor.playbill, corridor.catalogue, added.extend)
    async with launched(home, lambda app: app.show(newcomers)) as player:
        await player.choose("Paste")
        player.app.post_message(events.Paste("Newt: AC 7; HD 1; Dmg 1-4\rEel: AC 15; HD 2; Dmg 1-6"))
        await player.until(lambda: "Newt" in player.text)
        await player.press("enter")
        assert (added, "Eel: AC 15" in player.text, player.warnings) == ([], True, ["Mend what is marked ✗ first."])
