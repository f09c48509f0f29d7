"""AD&D 2nd edition: orders are declared, initiative is rolled, and the counts are played from the lowest."""
