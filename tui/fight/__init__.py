"""The fight screen. It knows rule sets only through `RuleSet`."""
