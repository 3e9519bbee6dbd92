"""The steps from scenarios to a queue: personas, projects, events, dated sessions and their beats."""
