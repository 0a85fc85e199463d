"""The peers' clock: the wall's, or processor time under -Dsetwise.clock=cpu."""

import os
import time

CLOCK = time.process_time if os.environ.get("SETWISE_CLOCK") == "cpu" else time.perf_counter
