"""Blows and weapons, read from the attacks and the damage of a block."""
