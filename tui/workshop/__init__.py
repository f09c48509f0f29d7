"""Bringing your own table: the encounter builder, the party editor, and importing."""
