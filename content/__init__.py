"""Bestiaries, gear, encounters and the English and French text: data files, and their loaders."""
