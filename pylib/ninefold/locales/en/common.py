"""Phrases that every widget shares."""

PHRASES = {
    "between_items": ", ",
    "between_sentences": " ",
    "undo": "Undo",
    "redo": "Redo",
    "reset": "Start over",
    "link": "Copy link",
    "link_ready": "This link opens what you see here.",
    "link_label": "Link",
    "nothing_to_undo": "There is nothing to undo.",
    "nothing_to_redo": "There is nothing to redo.",
    "working": "Working… {count:,} steps so far",
    "stop": "Stop",
    "stopped": "Stopped.",
    "resume": "Go on",
    "unknown_action": "That control does nothing now.",
    "damaged_state": "This figure’s state was damaged, so it has started afresh.",
    "bad_link": "The link was not opened. {cause}",
    "link_version": "It was made by a newer version of this site, or is damaged.",
    "go": "Go",
}
