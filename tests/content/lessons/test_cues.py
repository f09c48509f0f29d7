"""What a step's `after` can wait for."""

from content.lessons.loading import load_lesson

LATE_WOLF = """
rules = "adnd2e"
party = [{ name = "Ann", hp = 99, damage = 1 }]
enemies = [{ name = "Rat", hp = 99, damage = 1 }, { name = "Wolf", hp = 9, damage = 1, arrives = 2 }]
steps = [{ en = "Here it comes.", after = "joins" }]
"""


def test_a_step_can_wait_for_someone_to_join(tmp_path):
    (path := tmp_path / "a.toml").write_text(LATE_WOLF)
    lesson = load_lesson(path)
    last = lesson.all_frames[lesson.steps[0].told - 1].event
    assert (last.key, last.who, last.round) == ("joins", 2, 2)
