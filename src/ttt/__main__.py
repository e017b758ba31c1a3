"""`python -m ttt` is the `ttt` command."""

from ttt.cli.main import main

raise SystemExit(main())
