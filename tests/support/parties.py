"""A party in a home folder."""

from saves.parties import PartyFile


def save_party(home, party_id, party):
    file = PartyFile(home, party_id, party)
    file.seen = None
    file.write()
