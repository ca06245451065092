"""The scripts of every page. They fill these blanks themselves, so they take no format."""

PHRASES = {
    "copy": "Copy",
    "copy_done": "Copied",
    "searching": "Searching…",
    "found": "Pages found: {count}",
    "found_first": "The best {count} pages",
    "found_nothing": "No page has “{words}”.",
    "search_failed": "Search could not be loaded. Check the connection, then try again.",
    "saving": "Saving… {percent}% of {megabytes} MB",
    "saved": "The whole course is saved here, and works offline.",
    "save_failed": "Saving stopped, as a file could not be fetched. Press again to go on.",
    "save_no_room": "This browser has no room for the whole course.",
}
