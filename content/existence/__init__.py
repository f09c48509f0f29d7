"""Existence's book: its catalogue, encounters and words."""

from content.existence.book import ExistenceBook

BOOK = ExistenceBook()
