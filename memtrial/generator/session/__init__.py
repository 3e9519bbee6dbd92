"""Plays sessions: `loop` runs a persona's, `selection` picks each one's query, and `dialogue` plays it."""
