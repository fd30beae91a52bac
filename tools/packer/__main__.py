from tornos_packer.cli import main

raise SystemExit(main())
