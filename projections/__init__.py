"""Read models: what state and events look like to a reader."""
