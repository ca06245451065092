"""The class view: pupils' files, read against a course's tasks. It runs none of their code."""
