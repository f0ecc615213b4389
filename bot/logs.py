"""Logging to standard error, with anything shaped like a token struck out."""

import logging
import re

_SECRETS = re.compile(
    r"[\w-]{18,}\.[\w-]{5,}\.[\w-]{25,}|(?<=/)aW50ZXJhY3Rpb24[\w-]+|((?:webhooks|interactions)/\d+/)[^/\s'\"]+"
)


class _Redacting(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        return _SECRETS.sub(r"\1[token]", super().format(record))


def set_up_logging(level: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Redacting("%(asctime)s %(levelname)-7s %(name)s: %(message)s"))
    logging.basicConfig(level=level, handlers=[handler], force=True)
    # Below INFO these log whole payloads and statements, hidden cards among them.
    for library in ("discord", "aiosqlite", "asyncio", "PIL", "filelock"):
        logging.getLogger(library).setLevel(max(logging.getLogger().level, logging.INFO))
    logging.getLogger("discord.client").addFilter(lambda record: "voice will NOT" not in record.getMessage())
    logging.getLogger("discord.ext.commands.bot").addFilter(
        lambda record: "message content" not in record.getMessage()
    )
