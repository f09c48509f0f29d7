"""Hosting the game over SSH."""
