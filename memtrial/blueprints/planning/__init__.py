"""From a scenario to a queue: personas, projects, events, interleaving, beats and the clock."""
