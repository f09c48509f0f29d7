"""Journeys: a chain of stops for one party, written as data."""
