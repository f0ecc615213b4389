"""The computer players, and what a position is worth. Pure. Private to the project."""

import os

# Our matrices are small: more threads would only spin, and cost memory. numpy reads this as it loads.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
