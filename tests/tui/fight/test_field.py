"""The field: every fighter can be found on it at any size, and it shows and takes what happens between them."""

import random
import re
from copy import deepcopy
from dataclasses import replace

import pytest

from content.encounters import load_encounter
from content.narrator import Narrator
from engine.core.events import Phrase
from engine.core.orders import Order
from engine.core.viewer import Viewer
from tests.support.pilot import fighting, launched
from tui.fight.panes.field.drawing import draw_field
from tui.fight.panes.field.names import short_names
from tui.fight.panes.field.picture import LEADER, Details, FieldPicture, Token, Trail, ZonePicture
from tui.fight.panes.moment import LoggedChat
from tui.fight.screens.replay import ReplayPage, ai_fight
from tui.terminal.ascii import in_ascii

CAMP = """
rules = "adnd2e"
field = { surprise = "none", zones = 4 }
party = [{ name = "Ana", hp = 30, ac = 5, thac0 = 13, weapons = ["long-sword", "short-bow"], zone = 1 }]
enemies = [{ name = "Rat", count = 2, hp = 40, ac = 6, thac0 = 20, damage = "1d2", zone = 3 }]
[script.orders]
rat-1 = ["wait", "wait"]
rat-2 = ["wait", "wait"]
"""


def token(who, zone, name, side="enemies", **details):
    kind = name.rstrip(" 0123456789")
    usual = {"health": 5, "max_health": 5, "figure": "5", "number": name[len(kind) + 1 :]}
    return Token(who, zone, side, name, kind.split()[-1].capitalize(), **usual | details)


def text_of(tokens, zones, width=80, height=7, **details):
    picture = FieldPicture(tuple(tokens), (ZonePicture(),) * zones, **details)
    return [line.plain for line in draw_field(picture, width, height).lines]


@pytest.mark.parametrize("seed", range(30))
def test_any_cast_fills_the_frame_exactly_and_everyone_standing_has_a_place_in_their_zone(seed):
    dice = random.Random(seed)
    zones, (width, height) = dice.choice([1, 3, 5, 12]), dice.choice([(80, 5), (80, 7), (120, 15), (200, 20)])
    kinds = ["Goblin", "Goblin chief", "剣士", "Bartholomew-Featherstonehaugh", "Ox"]
    tokens = [
        token(
            who,
            dice.randint(1, zones),
            f"{dice.choice(kinds)} {who}",
            dice.choice(["party", "enemies", "enemies"]),
            fallen=dice.random() < 0.2,
            states=(("asleep", ""),) * dice.randint(1, 2),
            remarks=(("→Ana", ""),) * dice.randint(0, 1),
            details=Details("5/5", "AC 6", (), (("Spear 1d6", ""),), (("fast asleep", ""),) * 5)
            if width > 150
            else None,
        )
        for who in range(dice.choice([2, 9, 40, 300]))
    ]
    ground = ZonePicture(("the long bridge: two abreast", "2 wide"), ("≈", ""), ("Lever 0/2", "0/2"))
    picture = FieldPicture(tuple(tokens), (ground,) * zones, Trail("strike", 0, 1, result=("−3", "")))
    drawn = draw_field(picture, width, height)
    assert [line.cell_length for line in drawn.lines] == [width] * height
    found = {who: drawn.zone_at(box.x) for box in drawn.boxes for who in box.members if box.y < height - 1}
    assert {t.who: t.zone for t in tokens if not t.fallen}.items() <= found.items()


@pytest.mark.parametrize("goblins", [8, 60, 500])
def test_a_chief_is_never_hidden_in_a_crowd(goblins):
    crowd = [token(n, 3, f"Goblin {n}") for n in range(1, goblins + 1)]
    named = [token(0, 3, "Goblin chief", rank=LEADER), token(goblins + 1, 3, "Goblin shaman")]
    text = "\n".join(text_of([*crowd, *named], 5)).lower()
    assert ("★" in text, "chief" in text, "shaman" in text) == (True, True, True)


def test_twelve_full_zones_give_counts_instead_of_scraps_of_names_and_read_in_ascii():
    foes = [token(n, 1 + n % 12, f"Hobgoblin {n}") for n in range(36)]
    lines = text_of([*foes, token(36, 1, "Brenna", "party", role="▶")], 12)
    text = "".join(lines)
    assert (text.count("◇3") + text.count("Hobgoblin"), text.count("Hob") - text.count("Hobgoblin")) == (12, 0)
    assert "▶Brenna" in lines[4]
    assert "?" not in in_ascii("".join(lines))


@pytest.mark.parametrize(
    ("names", "common", "french", "short"),
    [
        (["Goblin", "Goblin chief", "Goblin shaman"], True, False, ["Goblin", "Chief", "Shaman"]),
        (["Gobelin", "Chef gobelin", "Fourmi géante"], True, True, ["Gobelin", "Chef", "Fourmi"]),
        (["Giant rat", "Plague rat", "Giant bat"], True, False, ["Giant rat", "Plague", "Bat"]),
        (["Brother Anselm", "Gnash the Terrible"], False, False, ["Anselm", "Gnash"]),
        (["Goblin", "Goblin chief"], False, False, ["Goblin", "Chief"]),
    ],
)
def test_a_short_name_is_a_whole_word_that_no_other_kind_has(names, common, french, short):
    found = short_names(frozenset((name, common) for name in names), french)
    assert [found[name] for name in names] == short


def test_a_shot_runs_from_the_archer_to_its_target_and_a_blast_fills_its_zone():
    tokens = [token(0, 1, "Ana", "party"), token(1, 3, "Orc")]
    _, _, foes, lane, party, *_ = text_of(tokens, 3, trail=Trail("strike", 0, 1, result=("−4", "")))
    assert party.index("Ana") <= lane.index("╭") < party.index("┊")
    assert foes.index("Orc") <= lane.index("▲") == lane.index("─▲ −4") + 1
    halfway = text_of(tokens, 3, trail=Trail("strike", 0, 1, result=("−4", ""), arrived=False))[3]
    assert (party.index("┊") < halfway.index("▶") < party.rindex("┊"), "−4" in halfway) == (True, False)
    blast = text_of(tokens, 3, trail=Trail("blast", 0, zone=3))[3]
    assert set(blast[party.rindex("┊") + 1 : -1]) == {"*"}


async def test_a_click_on_the_field_picks_a_target_or_a_zone(home):
    async with fighting(home, CAMP) as player:
        if player.game.question.lesser:
            await player.press("enter")
        await player.choose("Attack: short bow")
        await player.click("Rat 2", last=False)
        await player.choose("Move")
        await player.click("2 ─", last=False)
        given = [answer.order for answer in player.game.journal if answer.by_player]
        assert given[-2:] == [Order("attack", (2,), "short-bow"), Order("move", zone=2)]


async def test_hidden_figures_notes_and_chat(home):
    async with fighting(home, CAMP, size=(160, 50)) as player:
        page = player.app.screen
        moment = replace(page.moment(), subject=1)
        page.board.show(moment, player.app.size)
        await player.press()
        assert ("40/40" in player.text, "AC 6" in player.text) == (True, True)
        view = replace(moment.view, viewer=Viewer(("party",), masked=("enemies",)))
        chat = [LoggedChat(0, "Zoe", "[b]hello[/b]\nthere")]
        page.board.show(replace(moment, view=view, notes={0: "choosing…"}, chat=chat), player.app.size)
        await player.press()
        assert ("40" in player.text, "AC 6" in player.text, player.text.count("unhurt")) == (False, False, 4)
        assert (player.text.count("choosing…"), "Zoe: [b]hello[/b] there" in player.text) == (2, True)


async def test_the_opening_rolls_take_one_line_until_asked_why(home):
    async with fighting(home, CAMP.replace("hp = 40", "hd = 2"), size=(120, 40)) as player:
        assert ("Opening rolls: hit points" in player.text, "2d8" in player.text) == (True, False)
        await player.press("w")
        assert "2d8" in player.text


@pytest.mark.parametrize("name", ["warren", "ant-column"])
async def test_a_demo_reaches_its_first_blow_within_twenty_seconds(home, name):
    demo = ai_fight(load_encounter(name), 1)
    async with launched(home, lambda app: app.show(ReplayPage(*demo, commentary=True)), speed="normal") as player:
        page, pauses = player.app.screen, []
        page.stop_timer()
        page.playback.seek(page._frames, 1)
        page.wait, page.redraw = pauses.append, lambda: None
        while not any(roll.purpose == "attack" for roll in page.playback.event.rolls):
            page.play_on()
        assert 0 < sum(pauses[:-1]) < 20


async def test_while_declaring_the_field_gives_the_chance_of_striking_first(home):
    melee = CAMP.replace("zone = 3", "zone = 1, speed = 5")
    async with fighting(home, melee) as player:
        if player.game.question.lesser:
            await player.press("enter")
        # A long sword has speed 5 too, so she needs the lower d10: 45 of the 100 pairs.
        (edge,) = [line for line in player.text.split("\n") if "This round" in line]
        assert ("▶Ana +5" in edge, "45%" in edge) == (True, True)


BELL = """
rules = "adnd2e"
field = { surprise = "none", zones = 2 }
party = [{ name = "Ana", hp = 30, ac = 5, thac0 = 13, weapons = ["long-sword"], zone = 1 }]
enemies = [{ use = "goblin", count = 12, zone = 2 }, { use = "kobold", count = 5, zone = 2, reserve = true }]
things = [{ name = "bell", zone = 2, rounds = 2, results = [{ do = "bring", who = "kobold", count = 3 }] }]
"""


async def test_reserves_are_shown_by_what_calls_them_and_a_pack_does_not_read_as_health(tmp_path):
    async with fighting(tmp_path, BELL) as player:
        await player.until(lambda: "Goblin ×12" in player.text)
        assert "Bell 0/2 +Kobold ×3" in player.text
        assert ("12/12" in player.text, "№1▆" in player.text, "№1 ▆▆▆" in player.text) == (False, True, True)


async def test_a_large_screen_gives_each_card_its_figures_and_gear(home):
    async with fighting(home, CAMP, size=(200, 55)) as player:
        field = "\n".join(player.text.split("\n")[:22])
        assert all(words in field for words in ("30/30", "AC 5", "Long sword 1d8", "Short bow 1d6", "40/40"))


async def test_a_pack_has_its_conditions_in_words(home):
    async with fighting(home, BELL) as player:
        page = player.app.screen
        moment = page.moment()
        fight = deepcopy(moment.fight)
        for goblin in fight.combatants[1:3]:
            goblin.conditions["asleep"] = 5
        page.board.show(replace(moment, fight=fight), player.app.size)
        await player.press()
        assert re.search(r"№1 ▆▆▆ \d +№2 ▆▆▆ \d +asleep", player.text)


async def test_highlighting_work_marks_the_zone_and_those_in_it(home):
    trap = CAMP.replace("[script", 'things = [{ name = "lever", zone = 1, results = [HARM] }]\n[script')
    async with fighting(home, trap.replace("HARM", '{ do = "harm", dice = "1d4", zone = 3 }')) as player:
        if player.game.question.lesser:
            await player.press("enter")
        while not player.highlighted.startswith("Work"):
            await player.press("down")
        picture = player.app.screen.board.field.picture
        assert [zone.aimed for zone in picture.zones] == [False, False, True, False]
        assert [token.role for token in picture.tokens] == ["▶", "»", "»"]


def test_a_machine_is_out_of_action_and_a_hero_unconscious():
    encounter = load_encounter("dredger")
    fight = encounter.game(1, None, "brute").fight
    narrator = Narrator("fr", encounter.playbill, fight.combatants)
    said = {one.id: narrator.phrase(Phrase("status-unconscious", one.index)) for one in fight.combatants}
    assert (said["dredger"], said["brann"]) == ("hors de combat", "inconscient")


@pytest.mark.parametrize(("code", "words"), [("en", "Drum 0/3 +12 foes"), ("fr", "Tambour 0/3 +12")])
async def test_a_crowded_field_still_counts_the_reserves_that_a_thing_would_call(home, code, words):
    async with fighting(home, "warren", code=code) as player:
        assert words in player.text
