"""The worker process: a game record on each line in, its review on each line out.

It ends with its input, and so with the bot, however that ends.
"""

import json
import os
import signal
import sys

NICENESS = 15


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the bot, which then stops us
    if sys.platform != "win32":  # there, the bot sets the priority
        os.nice(NICENESS)
    # Loaded only now, so that loading is done at low priority too.
    from bot.rules.record import read_record
    from bot.strategy.coach.review import review, write_review

    for line in sys.stdin:
        answer = json.dumps(write_review(review(read_record(json.loads(line)))), separators=(",", ":"))
        try:
            print(answer, flush=True)
        except OSError:  # the bot is gone
            os._exit(0)


if __name__ == "__main__":
    main()
