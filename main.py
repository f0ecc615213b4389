"""For hosting panels, which install requirements.txt and run one file. The same as `ecarte run`."""

import sys

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Python 3.11 or newer is needed. Choose it in the panel's settings.")
    from bot.cli import main

    sys.exit(main(sys.argv[1:] or ["run"]))
