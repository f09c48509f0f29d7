import pytest
from textual.css import stylesheet


@pytest.fixture(scope="session", autouse=True)
def style_sheets_parsed_once():
    """Hundreds of apps are started, and each would parse the same style sheets twice."""
    parsed, parse = {}, stylesheet.parse

    def parse_once(*source, variable_tokens, **details):
        variables = [(name, *(token.value for token in tokens)) for name, tokens in variable_tokens.items()]
        key = (*source, *variables, *details.items())
        if key not in parsed:
            parsed[key] = list(parse(*source, variable_tokens=variable_tokens, **details))
        return parsed[key]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(stylesheet, "parse", parse_once)
        yield
