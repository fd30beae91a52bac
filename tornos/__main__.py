"""`python -m tornos`."""

from .cli import main

raise SystemExit(main())
