"""The command path, storage, transports, access, audit and the CLI."""
