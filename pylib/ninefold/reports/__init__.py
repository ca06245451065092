"""What the commands print, as lines of English or JSON. Only the generator uses these."""
