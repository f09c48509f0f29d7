"""The encounter builder. The two sides, line by line, and beside them how hard the fight is."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace
from textual import events
from textual.content import Content

from content.i18n.language import language
from content.library.editor_support import editor_support_of
from content.parsing.toml_files import TomlTable
from content.reports.field import zone_features
from content.rule_sets import RULE_SETS
from engine.core.fight import ENEMIES, PARTY, Side
from engine.core.notation import slug
from saves.drafts import Draft
from saves.parties import Party, list_parties, new_party_id
from saves.user_content import save_creature
from tui import keys
from tui.editor.builder_settings import setting_rows
from tui.editor.combatant_checker import mistake_line
from tui.editor.draft_page import DraftPage
from tui.editor.encounter_model import PLACEMENT_KEYS, THREAT_KEYS, EncounterModel, arrival_of, number_in
from tui.editor.field_rules import EditedEntry, EditedFieldLists
from tui.editor.form_page import FormPage, pick_value
from tui.editor.names import unused_name
from tui.editor.parties import PartyPage
from tui.editor.party_choices import PartyChoice, checker_for, party_picks
from tui.editor.paste_stat_lines import PastePage
from tui.editor.terrain import EditedTerrain, terrain_by_zone
from tui.pages.editor_page import ADJUST, KEEP, WRONG, ZONE
from tui.pages.picker import Pick, PickerPage
from tui.widgets.choices import Row, plain_note
from tui.widgets.lines import BLANK, styled
from tui.widgets.setting_row import setting_row
from tui.widgets.text_box import TextBox


class BuilderPage(DraftPage):
    BINDINGS = keys.bindings(ZONE, KEEP, keys.DELETE)

    def __init__(self, name: str = "", start: Draft | None = None) -> None:
        super().__init__(name, start)
        self._entries_at: dict[int, tuple[Side, int]] = {}
        """The entry on each line that has one."""
        self._add_foe_line = 0
        self.lines()
        self.choices.index = self._add_foe_line if not self._model.encounter else 0

    def heading(self) -> tuple[str, str]:
        return self.say("editor-builder"), self.say("rules-name")

    def usual_hints(self) -> Sequence[keys.Key]:
        if entry := self._entries_at.get(self.choices.index):
            return (
                keys.CHOOSE,
                ADJUST,
                *((ZONE, keys.DELETE, KEEP) if entry[0] == ENEMIES else (keys.DELETE,)),
                keys.BACK,
            )
        return keys.CHOOSE, keys.SET_UP, keys.SIMULATE, keys.BACK

    def lines(self) -> list[Row]:
        say, model, self._entries_at = self.say, self._model, {}
        unready = "" if model.encounter else say("editor-has-mistakes" if model.data[ENEMIES] else "editor-no-foe")

        def row(key: str, choose: Callable[[], object], tag: str = "", refusal: str = "") -> Row:
            return Row(
                say(key), choose, tag if len(tag) < 25 else f"{tag[:23]}…", refusal, plain_note(say(f"{key}.help"))
            )

        rows = [
            row("editor-play", self._begin, refusal=unready),
            row("editor-save", self._save, refusal=unready),
            row("editor-title", self._type_title, self._title),
        ]
        if self._file.name in RULE_SETS:
            names = {rules: language(say.code, rules)("rules-name") for rules in RULE_SETS}
            rows.append(
                setting_row(
                    say("editor-rules"), names, self.rules, partial(self._apply, self._open), say("editor-rules.help")
                )
            )
        rows.append(Row(say("side-enemies")))
        self._add_entries(ENEMIES, rows)
        self._add_foe_line = len(rows)
        rows.append(row("editor-add-foe", self._pick_foe))
        rows += [row("editor-paste", self._paste)] if editor_support_of(self.rules).read_stat_lines else []
        rows += [Row(say("side-party")), row("editor-party", self._pick_party, model.draft.party_name)]
        self._add_entries(PARTY, rows)
        rows += [*setting_rows(model, say, self._changed, self._edit_terrain, self._edit_list), Row("")]
        rows += [row("draft-others", self._pick_draft)] if self._other_drafts() else []
        afresh = row("editor-afresh", partial(self.ask_confirmation, "editor-afresh.again"))
        return [*rows, row("editor-read-file", self._read_file), afresh]

    def _add_entries(self, side: Side, rows: list[Row]) -> None:
        say, model, checker = self.say, self._model, self._checker
        for place, table in enumerate(model.data[side]):
            mistake_lines = [
                mistake_line(mistake, say) for mistake in model.mistakes if mistake.path[:2] == (side, place)
            ]
            label = f"{WRONG} " * bool(mistake_lines) + checker.name(table, say)
            tag = say(f"editor-entry-{side}", count=number_in(table, "count"), zone=number_in(table, "zone"))
            if arrival := arrival_of(table):
                tag = f"{say('editor-arrives', round=arrival)} {tag}"
            elif table.get("reserve") is True:
                tag = f"{say('editor-reserve')} {tag}"
            shift = (
                partial(self._apply, model.recount, place)
                if side == ENEMIES
                else partial(self._apply, model.move, side, place)
            )
            note = partial(list, mistake_lines) if mistake_lines else plain_note(say(f"editor-entry-{side}.help"))
            self._entries_at[len(rows)] = side, place
            rows.append(Row(label, partial(self._edit, side, place), tag, "", note, shift))

    def results(self, width: int) -> Sequence[Content]:
        say, model = self.say, self._model
        if model.encounter:
            lines = self._gauge.lines(say, width)
        elif model.data[ENEMIES]:
            lines = [mistake_line(mistake, say) for mistake in model.mistakes[:5]]
        else:
            lines = [styled(say("editor-no-foe.help"), "$quiet")]
        if entry := self._entries_at.get(self.choices.index):
            return [*lines, BLANK, *self._checker.stat_block(model.data[entry[0]][entry[1]], say)]
        return [*lines, BLANK, *self._field(width)]

    def _field(self, width: int) -> list[Content]:
        """Who stands where, a line for each zone."""
        say, model, lines = self.say, self._model, []
        terrain = terrain_by_zone(model, model.data["field"], say)
        if (built := model.encounter) and built.opening.field_rules:
            narrator = built.narrator(say.code)
            terrain = {zone: zone_features(built.rules, built.opening, zone, narrator) for zone in terrain}
            for thing in built.opening.things:
                terrain[thing.zone].append(narrator.thing(thing.id))
        for zone in range(1, model.zones + 1):
            names = [(name, f"${side}") for side in (PARTY, ENEMIES) for name in self._names_in(side, zone)]
            names += [(feature, "$quiet") for feature in terrain[zone]]
            there = Content(", ").join(styled(*name) for name in names) if names else styled("·", "$quiet")
            lines.append(Content.assemble((f"{zone} ", "$quiet"), there))
        return [styled(say("ui-field"), "bold"), *lines]

    def _names_in(self, side: Side, zone: int) -> list[str]:
        """Entries of one name, who come at the same time, are counted together."""
        say, counts = self.say, Counter[tuple[str, str]]()
        for table in self._model.data[side]:
            if number_in(table, "zone") == zone:
                when = f" ({say('in-reserve')})" if table.get("reserve") is True else ""
                if arrival := arrival_of(table):
                    when = f" ({say('arrives-in', round=arrival)})"
                counts[self._checker.name(table, say), when] += number_in(table, "count")
        return [name + f" ×{count}" * (count > 1) + when for (name, when), count in counts.items()]

    def _add(self, tables: Sequence[TomlTable]) -> int:
        place = self._model.add_foes(tables)
        self.lines()
        self.choices.index = next(line for line, entry in self._entries_at.items() if entry == (ENEMIES, place))
        self._changed()
        return place

    def _pick_foe(self) -> None:
        def invent() -> None:
            name = unused_name(say("editor-monster"), [self._checker.name(t, say) for t in self._model.data[ENEMIES]])
            self._edit(ENEMIES, self._add([{"name": name, **editor_support_of(self.rules).monster}]))

        def take(creature_id: str) -> None:
            self._add([{"use": creature_id}])

        say = self.say
        picks = self._checker.creature_picks(say, take, heroes_first=False)
        picks.insert(
            0, Pick(Row(say("editor-invent"), invent), preview=lambda: [styled(say("editor-invent.help"), "$quiet")])
        )
        self.app.show(PickerPage(self.rules, say("editor-bestiary"), lambda _: picks))

    def _paste(self) -> PastePage:
        def keep(text: str) -> None:
            self._model.draft = replace(self._model.draft, pasted=text)
            self._changed()

        def add(tables: list[TomlTable]) -> None:
            self._model.draft = replace(self._model.draft, pasted="")
            self._add(tables)

        page = PastePage(self._checker, self._model.draft.pasted, keep, add)
        self.app.show(page)
        return page

    def text_box(self, event: events.Key | events.Paste) -> TextBox | None:
        """Pasting opens the screen for stat lines."""
        if isinstance(event, events.Paste) and not self.takes_text and editor_support_of(self.rules).read_stat_lines:
            return self._paste().text_box(event)
        return super().text_box(event)

    def _pick_party(self) -> None:
        def take(choice: PartyChoice) -> None:
            self._apply(self._model.set_party, *choice)

        def create() -> PartyPage:
            taken = [party.name for party in list_parties(self.app.home).by_id.values()]
            party_id, party = new_party_id(), Party(unused_name(say("editor-my-party"), taken), self.rules, [])
            self._apply(self._model.await_party, party_id)
            page = PartyPage(party_id, party, can_fight=False)
            self.app.show(page)
            return page

        say = self.say
        picks = [*party_picks(self, self._checker, take), Pick(Row(say("editor-new-party"), create))]
        if editor_support_of(self.rules).read_stat_lines:
            paste = Row(say("paste-heroes"), lambda: create().paste())
            picks.append(Pick(paste, preview=lambda: [styled(say("paste-heroes.help"), "$quiet")]))
        self.app.show(PickerPage(self.rules, say("side-party"), lambda _: picks))

    def _edit(self, side: Side, place: int) -> None:
        support = editor_support_of(self.rules)
        threats = THREAT_KEYS if self._model.book.field_hooks else ()
        first = (
            ("name", "count", "zone", "arrives", *support.monster_keys, *threats)
            if side == ENEMIES
            else ("name", *support.hero_keys, "arrives")
        )
        changed = partial(self._apply, self._model.put, side, place)
        self.app.show(FormPage(EditedEntry(self._checker, self._model, side, place, first, changed)))

    def _edit_terrain(self) -> None:
        self.app.show(FormPage(EditedTerrain(self._checker, self._model, self._changed)))

    def _edit_list(self, key: str) -> None:
        edited = EditedFieldLists(self._checker, self._model, self._changed)
        pick_value(self, edited, edited.fields[key])

    def action_zone(self) -> None:
        if entry := self._entries_at.get(self.choices.index):
            self._apply(self._model.move, *entry, 1)

    def action_delete(self) -> None:
        if (entry := self._entries_at.get(self.choices.index)) and self.confirmed():
            self._apply(self._model.put, *entry, None)
        elif not entry and self.awaits_confirmation and self.confirmed():
            self._start_afresh()

    def action_keep(self) -> None:
        """Put a foe in the user's own bestiary."""
        entry, model, checker = self._entries_at.get(self.choices.index), self._model, self._checker
        if not entry:
            return
        # It must be readable without the entries that only this encounter has.
        table, elsewhere = model.data[entry[0]][entry[1]], checker_for(self, self.rules)
        if elsewhere.spelt_out(table) != checker.spelt_out(table):
            table = checker.spelt_out(table)
        table = {key: value for key, value in table.items() if key not in ("count", *PLACEMENT_KEYS)}
        name = checker.name(table, self.say)
        creature_id = slug(unused_name(name, checker.catalogue.ids("creatures")))
        if checker.check([table])[1] or not creature_id:
            self.app.warn(f"{name} · {self.say('editor-has-mistakes')}")
        elif elsewhere.check([table])[1]:
            self.app.warn(self.say("editor-kept.needs-encounter", name=name))
        elif self.try_write(partial(save_creature, model.user_content, self.rules, creature_id, table)):
            self._model = EncounterModel(model.draft, self.user_content())
            self.app.notify(self.say("editor-kept", name=name, id=creature_id), markup=False)
            self.redraw()
