"""The pages around the lessons."""

PHRASES = {
    "language_name": "English",
    "language": "Language",
    "skip": "Skip to the lesson",
    "lessons": "Lessons",
    "contents": "On this page",
    "previous": "Previous",
    "next": "Next",
    "neighbours": "Previous and next lessons",
    "made_with": "Made with Ninefold.",
    "licences": "Licences",
    "not_found": "Page not found",
    "not_found_text": "There is no page at this address. It may have moved.",
    "home": "Go to the first page",
    "no_script": "This figure can be played when JavaScript is on.",
    "your_work": "Your work",
    "your_work_text": "Your code, games and solved exercises are kept in this browser only. Export them to move them or keep a copy.",
    "export": "Export",
    "import": "Import",
    "clear": "Clear",
}
