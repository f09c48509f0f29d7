"""Journeys: a chain of encounters with one party."""
