"""What `host` is asked to open a table for."""

from collections.abc import Iterator
from contextlib import contextmanager

from content.encounters import built_in, own_encounter_files
from content.journeys.loading import journey_paths, load_journey
from content.library.user_content import UserContent
from engine.core.notation import slug
from tui.cli.commands.encounter_argument import named_encounter
from tui.cli.invocation import Invocation
from tui.table.shared_play import Playable


@contextmanager
def named_playable(call: Invocation) -> Iterator[Playable]:
    """An encounter or, if none has that name, a journey. Raises `BadInput`."""
    name, own = call.arguments.encounter or "", UserContent(call.home, discreet=call.run_remotely is not None)
    if slug(name) in journey_paths(own).keys() - {*built_in(), *own_encounter_files(own)}:
        yield load_journey(name, own)
    else:
        with named_encounter(call) as encounter:
            yield encounter
