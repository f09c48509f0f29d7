"""The book of AD&D 2nd edition: its catalogue, encounters and words."""

from content.adnd2e.book import Adnd2eBook

BOOK = Adnd2eBook()
