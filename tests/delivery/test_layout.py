import pytest

from bot.delivery.transport.layout import layout_of
from bot.delivery.transport.markup import Markup
from bot.screens.parts import Select, Source, screen


@pytest.mark.parametrize(("least", "required"), [(0, False), (1, True)])
def test_a_select_that_may_be_left_empty_is_not_required(least, required):
    select = Select("id", "Choose", least=least, source=Source.CHANNELS)
    (container,) = layout_of(screen(select), Markup(), pictures=True, new=False).view.to_components()
    assert container["components"][0]["components"][0].get("required", True) is required
