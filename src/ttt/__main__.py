"""`python -m ttt` is the `ttt` command."""

import sys

# Python puts the current folder first, where a student's random.py would hide the real one.
if not sys.flags.safe_path:
    sys.path.append(sys.path.pop(0))

from ttt.cli.main import main

raise SystemExit(main())
