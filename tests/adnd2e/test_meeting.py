import pytest

from tests.adnd2e.table import covers, foe, hero, play, refused, sequence

ROLL = {"surprise": "roll"}


def surprise(party, enemies):
    return {"party.surprise": [party], "enemies.surprise": [enemies]}


def acted(played, round_):
    return sorted(who for when, who in sequence(played) if when == round_)


@covers("surprise")
@pytest.mark.parametrize(
    ("faces", "actors"), [((3, 4), ["foe"]), ((4, 3), ["hero"]), ((4, 4), ["foe", "hero"]), ((1, 3), ["foe", "hero"])]
)
def test_surprise_gives_a_free_round_with_no_initiative(faces, actors):
    played = play(field=ROLL, dice=surprise(*faces), rounds=2)
    assert (acted(played, 1), acted(played, 2)) == (actors, ["foe", "hero"])
    assert sequence(played, "initiative")[0][0] == (2 if len(actors) == 1 else 1)
    assert [(r.round, r.needed, r.success) for r in played.rolls(purpose="surprise")] == [(0, 3, f <= 3) for f in faces]


@covers("surprise_bonus", "dexterity")
@pytest.mark.parametrize(("preset", "needed"), [("primer", [15, 17]), ("published", [14, 17])])
def test_the_surprised_lose_their_dexterity(preset, needed):
    played = play(hero(armour="chain", dexterity=16), field=ROLL, dice=surprise(1, 9), rounds=2, preset=preset)
    assert [roll.needed for roll in played.rolls("foe", "attack")] == needed


def test_bugbears_surprise_on_six_and_the_alert_do_not_roll():
    played = play(hero(), foe(use="bugbear", hp=20), field=ROLL, dice=surprise(6, 6))
    assert [(roll.needed, roll.success) for roll in played.rolls(purpose="surprise")] == [(6, True), (3, False)]
    assert sequence(play(field=ROLL | {"alert": "party"}), "surprise") == [(0, "enemies")]


@covers("ambush")
@pytest.mark.parametrize(("victims", "attacker"), [("party", "foe"), ("enemies", "hero")])
@pytest.mark.parametrize(("face", "free"), [(3, 2), (4, 1)])
def test_an_ambush_is_one_free_round_or_two(victims, attacker, face, free):
    field, script = {"surprise": f"{victims}-ambushed"}, {"initiative": ["individual"]}
    played = play(field=field, dice={f"{victims}.surprise": [face]}, rounds=free + 1, script=script)
    assert [acted(played, n + 1) for n in range(free + 1)] == [[attacker]] * free + [["foe", "hero"]]
    assert sequence(played, "initiative") == [(free + 1, "hero"), (free + 1, "foe")]
    assert sequence(played, "surprise") == [(1, victims)]


@covers("reaction")
@pytest.mark.parametrize("roller", ["enemies", "party"])
@pytest.mark.parametrize(
    ("offer", "faces", "total", "reaction", "offers_left"),
    [("gold", [4, 4], 7, "agreed", 2), ("peace", [3, 3], 8, "wary", 2), ("threat", [8, 8], 14, "hostile", 0)],
)
def test_talking_is_a_reaction_roll(roller, offer, faces, total, reaction, offers_left):
    played = play(
        hero(), foe(use="goblin", hp=4), orders={"hero": [f"talk {offer}"]}, dice={f"{roller}.reaction": faces}
    )
    assert (played.rolls(purpose="reaction")[0].total, played.events("reaction")[0].detail) == (total, reaction)
    assert (played.game.outcome.how == "parley") == (reaction == "agreed")
    assert len(played.game.fight.offers) == offers_left


def test_talking_gives_up_the_free_round():
    dice = surprise(9, 1) | {"enemies.reaction": [10, 10]}
    assert acted(play(field=ROLL, orders={"hero": ["talk peace"]}, dice=dice), 1) == ["foe", "hero"]


def test_talk_is_harder_once_blood_is_shed_and_lost_on_beasts():
    orders = {"hero": ["attack foe", "talk peace"]}
    played = play(hero(thac0=1), orders=orders, rounds=2, dice={"enemies.reaction": [1, 2]})
    assert (played.rolls(purpose="reaction")[0].total, played.game.outcome.how) == (7, "parley")
    assert played.game.outcome.winner is None
    assert refused(hero(), foe(use="wolf"), orders={"hero": ["talk peace"]}) == "nobody-listens"


def test_running_before_the_fight():
    away = play(hero(), foe(zone=3, move=9), orders={"hero": ["run"]})
    assert (away["hero"].status, away.game.fight.round, away.game.outcome.winner) == ("fled", 0, "enemies")
    chased = play(hero(), orders={"hero": ["run"], "foe": ["wait"]}, dice={"foe.attack": [1]})
    assert (chased["hero"].status, chased.game.fight.round, sequence(chased)) == ("fled", 1, [(1, "foe")])
    assert refused(orders={"hero": ["run"]}, field={"cornered": "party"}) == "no-way-out"
