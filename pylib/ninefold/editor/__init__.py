"""The code editor and its output, which the code cell and the exercise share."""
