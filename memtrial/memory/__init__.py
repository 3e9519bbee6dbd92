"""What a persona has said, as of any moment: facts, worksheets and the calendar."""
