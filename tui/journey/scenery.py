"""A small picture for each kind of moment on the road."""

from textwrap import dedent

from textual.content import Content

from tui.widgets.lines import BLANK, styled

_PICTURES = {
    "fork": r"""
             _______
            |_______>
          ______||
         <______||
                ||
        ..,,..,,||,,..,,..
    """,
    "fight": r"""
              /     \    ,,
         O   /       \  (oo)
        [|\-+         +-/||\
         |               ||
        / \             /  \
      ..,,..,,..,,..,,..,,..,,
    """,
    "meeting": r"""
          .---.  .---.
         ( ... )(  ?  )
          '-.-'  '-.-'
           O        O
          /|\      /|\
        ../.\....../.\..
    """,
    "camp": r"""
         *     (      .   *
            .   )  (
           /\  ( ) )    .
          /  \  )(_(
         / /\ \ (___)
        /_/__\_\=/=\=...,,.
    """,
    "trader": r"""
          ______________
         /_/_/_/__\_\_\_\
          |     O      |
          | _  /|\  () |
         _|[_]_____(__)|_
         |______________|
    """,
    "won": r"""
            \   |   /
          --  .---.  --
        _____/     \_____
           \O/ \O/ \O/
            |   |   |
        .../.\./.\./.\...
    """,
    "lost": r"""
                _
              _| |_
          _  |_   _|  _
        _|_|_  | |  _|_|_
         |_|   | |   |_|
        ,,,,,,,|_|,,,,,,,
    """,
}
_COLOURS = {"fight": "$enemies", "meeting": "$effect", "camp": "$warning", "trader": "$warning", "won": "$success"}


def picture(kind: str, width: int) -> list[Content]:
    lines = dedent(_PICTURES[kind]).strip("\n").split("\n")
    margin = max(0, width - max(map(len, lines))) // 2
    return [styled(" " * margin + line, _COLOURS.get(kind, "$quiet")) if line else BLANK for line in lines]
