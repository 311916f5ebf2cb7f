from snake_debug.cli.main import main

raise SystemExit(main())
