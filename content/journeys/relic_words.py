"""The name and description of a relic or a talent, taken from its effect's messages when its table gives none."""

from content.i18n.grammar import Noun
from content.i18n.language import language
from content.i18n.localized_text import Text
from content.journeys.hero_adapter import HeroAdapter
from content.parsing.toml_files import TomlTable


def with_relic_words(top: TomlTable, rules: str, adapter: HeroAdapter) -> TomlTable:
    """A journey's data, with those words written in. Whatever is malformed is left for the forms to report."""
    goods = top.get("goods")
    if not isinstance(goods, dict):
        return top
    return top | {"goods": {name: _with_words(good, rules, adapter) for name, good in goods.items()}}


def _with_words(good: object, rules: str, adapter: HeroAdapter) -> object:
    if not isinstance(good, dict) or "about" in good:
        return good
    effects = good.get("effects")
    effect = effects[0] if isinstance(effects, list) and len(effects) == 1 else effects
    name, about = (key.format(effect) for key in adapter.relic_messages)
    english, french = language("en", rules), language("fr", rules)
    if not (isinstance(effect, str) and english.has(name) and english.has(about)):
        return good

    def words(key: str) -> dict[str, str]:
        return {say.code: say(key, who=Noun("")) for say in (english, french)}

    gender = french(f"{name}.gender") if french.has(f"{name}.gender") else Text().gender
    return {"name": words(name) | {"gender": gender}, "about": words(about)} | good
