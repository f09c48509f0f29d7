"""The conditions. One with a duration lasts that many of its bearer's turns."""

BLIND = "blind"
CLINGING = "clinging"
CONCUSSED = "concussed"
FLEEING = "fleeing"
HELD = "held"
HOLDING = "holding"
KEEN = "keen"
KNOCKED_OUT = "knocked-out"
NECK_WOUND = "neck-wound"
OFF_BALANCE = "off-balance"
PARALYSED = "paralysed"
PRONE = "prone"
STUNNED = "stunned"
UNAWARE = "unaware"
UNTOUCHABLE = "untouchable"
WARDED = "warded"
DISARMED = "disarmed"

ARMS = ("right-arm-useless", "left-arm-useless")
LEGS = ("right-leg-useless", "left-leg-useless")
EYES = ("right-eye-lost", "left-eye-lost")

SENSELESS = (CONCUSSED, NECK_WOUND, KNOCKED_OUT)
"""These keep someone unconscious, whatever their energy."""
DEFENCELESS = (HELD, PARALYSED, STUNNED)
"""These allow no parry."""
IDLE = (*DEFENCELESS, PRONE)
"""These cost the turn."""

ON_ATTACK = {BLIND: -4, KEEN: 2}
ON_DEFENCE = {BLIND: -4, UNAWARE: -4, UNTOUCHABLE: 5, WARDED: 3}

BOONS = (WARDED, KEEN)
BANES = (BLIND, PARALYSED, STUNNED, PRONE, KNOCKED_OUT)
"""With `BOONS`, what a power or an item can give."""

AT_THE_START = {
    **dict.fromkeys((BLIND, UNAWARE, CONCUSSED, NECK_WOUND, *BOONS, *ARMS, *LEGS, *EYES), 0),
    **dict.fromkeys((PRONE, STUNNED, OFF_BALANCE), 1),
}
"""What an encounter can start someone with, and for how many turns; 0 lasts."""

ALL = (*AT_THE_START, CLINGING, DISARMED, FLEEING, HELD, HOLDING, KNOCKED_OUT, PARALYSED, UNTOUCHABLE)
