"""What every rule set builds on: dice, the field, orders, the fight loop. It knows no rule set."""
