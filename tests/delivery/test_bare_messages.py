"""Discord may leave `components` out of a message."""

from unittest.mock import Mock

import discord

from bot.delivery.transport.layout import files_of, ids_of, layout_of, shows
from bot.delivery.transport.markup import Markup
from bot.screens.parts import notification, screen


def test_a_message_without_components_has_no_files_or_buttons_and_shows_only_its_text():
    payload = {"id": "1", "type": 0, "content": "Hello"}
    message = discord.Message(state=Mock(), channel=Mock(), data=payload)
    plain, rich = (
        layout_of(make("Hello"), Markup(), pictures=True, new=True) for make in (notification, screen)
    )
    assert (files_of(message), ids_of(message)) == ({}, set())
    assert (shows(message, plain), shows(message, rich)) == (True, False)
