"""Who speaks and who keeps memory: models, or the scripted cast that shares their loop."""
