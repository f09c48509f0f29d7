"""A real party, and spells, weapons and blows of one's own, entered with the keyboard alone."""

import pytest

from content.encounters import parse_encounter
from content.i18n.language import language
from saves.drafts import load_draft
from saves.games.listing import list_games
from saves.parties import Party
from tests.support.commands import run
from tests.support.pilot import launched
from tests.tui.editor.test_screens import building, keys, members
from tui.editor.parties import PartyPage

MAGE = {"name": "Ann", "class": "mage", "level": 1}
FROST = {"name": "Frost lance", "level": 1, "range": 30, "damage": "1d6"}


async def on(player, message, *then):
    """Go by the arrows to the line that has this message for its label, and press more keys."""
    page = player.app.screen
    label = page.say(message) if page.say.has(message) else message
    stops = [place for place, row in enumerate(page.choices.rows) if row.choose or row.refusal]
    wanted = [page.choices.rows[place].label.removeprefix("✗ ") for place in stops].index(label)
    steps = wanted - stops.index(page.choices.index)
    await keys(player, *["down" if steps > 0 else "up"] * abs(steps), *then)


def search(*words):
    """Open a list, and take the best match of each search."""
    return ["enter", *(key for word in words for key in (f"={word}", "enter"))]


def editing(home, *heroes, rules="adnd2e", **details):
    return launched(home, lambda app: app.show(PartyPage("p", Party("Us", rules, list(heroes)))), **details)


@pytest.mark.parametrize("code", ["en", "fr"])
async def test_four_real_characters_are_entered_and_fight_ghouls(home, code, monkeypatch):
    monkeypatch.setattr("tui.editor.draft_page.fresh_seed", lambda: 1)
    say = language(code, "adnd2e")

    async def hero(name, races_on, calling, level):
        await on(player, "editor-new-hero", "enter", "enter", f"={name}", "enter")
        await on(player, "key-race", *["right"] * races_on)
        await on(player, "key-class", *search(say(f"class-{calling}")))
        await on(player, "key-level", f"={level}", "enter")

    sleep, axe, cure, ghoul = {
        "en": ("sleep", "battle axe", "cure light", "ghoul"),
        "fr": ("sommeil", "hache d’armes", "soins légers", "goule"),
    }[code]
    async with launched(home, code=code) as player:
        await on(player, "editor-parties", "enter")
        await keys(player, "enter")
        await hero("Lirael", 2, "fighter-mage", "5/4")
        await on(player, "key-spells", *search(sleep), "escape", "escape")
        await hero("Borin", 1, "fighter", 5)
        await on(player, "key-constitution", "=18", "enter")
        await on(player, "key-weapons", *search("long-sword", axe), "escape")
        await on(player, "key-specialised", *search(axe), "escape")
        await hero("Anselm", 0, "cleric", 1)
        await on(player, "key-wisdom", "=17", "enter")
        await on(player, "key-spells", *search(cure), "escape", "enter", "down", "right", "right", "escape", "escape")
        await hero("Pip", 5, "thief", 4)
        await on(player, "key-dexterity", "=17", "enter")
        await on(player, "key-armour", *search("leather"))
        await on(player, "key-off_hand", *search("dagger"), "escape", "escape", "escape")
        plain = {"weapons": ["long-sword"], "armour": "chain"}
        assert members(home) == [
            [
                plain | {"name": "Lirael", "race": "elf", "class": "fighter/mage", "level": "5/4", "spells": ["sleep"]},
                plain
                | {"name": "Borin", "race": "dwarf", "class": "fighter", "level": 5, "constitution": 18}
                | {"weapons": ["battle-axe"], "specialised": "battle-axe"},
                plain
                | {"name": "Anselm", "class": "cleric", "level": 1, "wisdom": 17, "spells": ["cure-light-wounds"] * 3},
                plain
                | {"name": "Pip", "race": "halfling", "class": "thief", "level": 4, "dexterity": 17}
                | {"armour": "leather", "off_hand": "dagger"},
            ]
        ]
        await on(player, "editor-builder", "enter")
        await on(player, "editor-add-foe", *search(ghoul), "right")
        await on(player, "editor-play", "enter")
        fighters = player.game.fight.combatants
        assert [who.id for who in fighters] == ["lirael", "borin", "anselm", "pip", "ghoul-1", "ghoul-2"]
        # The best of a level 5 warrior's 16 and a level 4 wizard's 19; a level 1 priest's 20; a level 4 rogue's 19.
        assert [who.sheet.thac0 for who in fighters[:4]] == [16, 16, 20, 19]
        for _ in range(100):
            if not player.game.outcome:
                await keys(player, "enter")
        assert player.game.outcome


async def test_a_new_spell_is_previewed_and_goes_wherever_its_party_does(home, capsys, tmp_path):
    async with editing(home, MAGE | {"level": 3}) as player:
        await on(player, "Ann", "enter")
        await on(player, "key-spells", *search("Frost lance"))
        await on(player, "key-spell-element", *search("cold"))
        await on(player, "key-spell-dice", "enter", "end", "enter", "escape")
        # A die for each of three levels.
        assert "3d6" in player.text
        await on(player, "key-spell-healing", "=1d8", "enter")
        assert (player.highlighted, "“Healing” does not fit" in player.text) == ("✗ Healing", True)
        await keys(player, "x")
    spell = FROST | {"element": "cold", "dice": {"gain": 1}}
    assert members(home) == [[MAGE | {"level": 3, "spells": [spell]}]]
    assert "Frost lance" in run(capsys, "show", "corridor", "--party-from", "Us").out
    async with building(home) as player:
        await on(player, "editor-add-foe", *search("kobold"))
        await on(player, "editor-save", "enter")
        await on(player, "editor-play", "enter")
    exported = tmp_path / "fight.toml"
    assert run(capsys, "saves", "export", *list_games(home).summaries, str(exported)).status == 0
    for path in (home / "content/encounters/my-encounter.toml", exported):
        (read,) = parse_encounter(path.read_text("utf-8")).opening.combatants[0].sheet.spells.values()
        assert (read.id, str(read.damage), read.element) == ("frost-lance", "3d6", "cold")


async def test_all_castings_of_a_spell_change_together_and_others_can_have_a_copy(home):
    async with editing(home, MAGE | {"spells": [FROST, "sleep", FROST]}, MAGE | {"name": "Bo"}) as player:
        await on(player, "Ann", "enter")
        await on(player, "key-spells", *search("frost"))
        await on(player, "key-spell-damage", "=2d4", "enter", "escape", "escape", "escape")
        await on(player, "Bo", "enter")
        await on(player, "key-spells", *search("frost"))
    changed = FROST | {"damage": "2d4"}
    assert [hero["spells"] for hero in members(home)[0]] == [[changed, "sleep", changed], [changed]]


async def test_one_key_does_not_lose_what_was_made_by_hand(home):
    async with editing(home, MAGE | {"spells": [FROST]}) as player:
        await on(player, "Ann", "enter")
        await on(player, "key-spells", "enter", "down", "left")
        assert members(home) == [[MAGE]]
        await keys(player, "right", "escape", "x")
        assert members(home) == [[MAGE | {"spells": [FROST]}]]
        await keys(player, "x")
        assert members(home) == [[MAGE]]


async def test_spells_beyond_the_slots_are_noted_in_sight_and_are_no_mistake(home):
    hero = MAGE | {"class": "fighter/mage", "race": "elf", "spells": ["sleep", "shield"], "armour": "leather"}
    async with editing(home, hero | {"weapons": ["long-sword", "dagger", "long-bow", "spear", "mace"]}) as player:
        await on(player, "Ann", "enter")
        await on(player, "key-spells")
        # A level 1 mage has one slot.
        assert ("2 for 1" in player.text, "✗" in player.text) == (True, False)


async def test_a_monster_gets_a_paralysing_bite_its_immunities_and_cover(home):
    async with building(home, code="fr") as player:
        await on(player, "editor-add-foe", "enter", "enter")
        await on(player, "key-damage", "=1d3/1d3", "enter", *search("Morsure"))
        await on(player, "key-condition", *search("paralysé"))
        await on(player, "key-duration", "=1d6+2", "enter")
        await on(player, "key-affliction-save", "left")
        await on(player, "key-spares", *search("elfe"), "escape", "escape", "escape")
        await on(player, "key-hit_only_by", "right", "right")
        await on(player, "key-undead", *search("goule"))
        await on(player, "editor-more", *search("notes"), "enter", "=42", "enter")
        await on(player, "editor-more", *search("insensible"), *search("feu"), "escape", "escape")
        await on(player, "editor-terrain", "enter", "enter", "down", *search("3"), "escape", "escape")
        assert player.app.screen.choices.current.tag == "la moitié 3"
        await keys(player, "escape")
        assert "3 Monstre, couvert (la moitié)" in player.text
    data = load_draft(home, "adnd2e").data
    bite = {"name": "Morsure", "dice": "1d6", "condition": "paralysed", "duration": "1d6+2", "save": "negates"}
    assert data["enemies"] == [
        {"name": "Monstre", "hd": 1, "ac": 7, "zone": 3, "damage": ["1d3", "1d3", bite | {"spares": ["elf"]}]}
        | {"hit_only_by": 1, "undead": "ghoul", "notes": "42", "immune": ["fire"]}
    ]
    assert data["field"] == {"zones": 4, "cover": {"half": [3]}}


async def test_existence_gets_a_new_weapon_power_and_item(home):
    async with editing(home, {"name": "Ann", "energy": 30}, rules="existence") as player:
        await on(player, "Ann", "enter")
        await on(player, "key-weapons", *search("Marlinspike"))
        await on(player, "key-weapon-hands", "right", "escape", "escape")
        await on(player, "key-powers", *search("Glare"))
        assert "Within 2 zones: 2d6 damage." in player.text
        await on(player, "key-heals", "=1d6", "enter")
        assert "both harms and" in player.text
        await keys(player, "x", "escape", "escape")
        await on(player, "key-items", *search("Plum brandy"))
        assert "✗" not in player.text
    (ann,) = members(home)[0]
    assert ann["weapons"] == [{"name": "Marlinspike", "damage": "1d6", "hands": 2}]
    assert ann["powers"] == [{"name": "Glare", "cost": 5, "range": 2, "damage": "2d6"}]
    assert ann["items"] == [{"name": "Plum brandy", "heals": "2d6"}]


async def test_a_changed_creature_keeps_what_it_inherits(home):
    async with editing(home, {"use": "ghoul"}) as player:
        await on(player, "Ghoul", "enter")
        before = player.app.screen.edited.keys["damage"]
        await on(player, "key-damage", "=9", "enter", "end", "up", "enter")
        await on(player, "key-blow-dice", "=2d6", "enter")
    assert members(home) == [[{"use": "ghoul", "damage": [*before[:2], before[2] | {"dice": "2d6"}]}]]
