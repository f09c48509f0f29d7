"""Choosing a lesson."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby

from textual.content import Content

from content.lessons import Lesson
from tui.screens.page import ListPage
from tui.teaching.syllabus import Entry, course_title, syllabus
from tui.widgets.choices import Row
from tui.widgets.lines import styled


class LessonsPage(ListPage):
    def __init__(self, coming_from: str = "") -> None:
        """The highlight starts on the first unfinished lesson, counting from the one that was just left."""
        super().__init__(note_height=2)
        self._entries: list[Entry | str] = []
        for course, entries in groupby(syllabus(self.host.home), lambda entry: entry.course):
            self._entries += [course, *entries]
        places = {e.id: place for place, e in enumerate(self._entries) if isinstance(e, Entry)}
        waiting = [n for n, e in enumerate(self._entries) if isinstance(e, Entry) and not e.standing.best]
        start = places.get(coming_from, 0)
        self.choices.index = next((place for place in waiting if place >= start), start)

    def heading(self) -> tuple[str, str]:
        return self.say("lessons-title"), ""

    def rules_at_hand(self) -> str:
        entry = self._entries[self.choices.index]
        return entry.lesson.encounter.playbill.rules if isinstance(entry, Entry) and entry.lesson else ""

    def rows(self) -> Sequence[Row]:
        code = self.host.code
        return [
            self._row(entry) if isinstance(entry, Entry) else Row(course_title(entry, code)) for entry in self._entries
        ]

    def _row(self, entry: Entry) -> Row:
        title, lesson = entry.title(self.host.code), entry.lesson
        if lesson is None:
            return Row(title, refusal=self.say("lessons-unreadable"))
        return Row(title, partial(self._begin, lesson), entry.progress(self.say), note=partial(self._note, lesson))

    def _note(self, lesson: Lesson) -> list[Content]:
        playbill = lesson.encounter.playbill
        return [styled(playbill.summary.into(self.host.code))] if playbill.summary else []

    def _begin(self, lesson: Lesson) -> None:
        # A lesson's screen leads back to this one.
        from tui.teaching.lesson import LessonPage

        self.host.start_over(LessonPage(lesson))
