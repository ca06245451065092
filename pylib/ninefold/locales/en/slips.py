"""Hints for the usual slips in a reader's code."""

PHRASES = {
    "full_width": "{found} is a full-width or typographic character. Code needs the plain {wanted}: switch your keyboard to English punctuation.",
    "odd_space": "This line holds a full-width or invisible space. Delete it and type a plain one.",
    "colon": "A line that begins with if, for, while or def ends with a colon.",
    "equals": "One = stores a value. To compare, write ==.",
    "bracket": "Each opening bracket needs a closing one of the same kind.",
    "quote": "A string is missing its closing quote.",
    "print": 'print needs brackets: print("hello").',
    "indentation": "The lines of one block must start with the same number of spaces, and a colon is followed by an indented line.",
    "name": "Python does not know this name here. Check its spelling and capitals, and that it is set before it is used.",
    "none": "Something here is None. Did a function end without a return?",
    "mixed": "Text and numbers do not mix. Convert one with int() or str().",
    "immutable": "A string or tuple cannot be changed. Build a new one, or use a list.",
    "index": "Indexes run from 0 to one less than the length: square 9 is board[8].",
    "key": "The dictionary has no such key. Test with in, or use get().",
    "number": "int() needs text that holds one whole number. To read several, split() the line first.",
    "zero": "Something was divided by zero.",
    "recursion": "The calls went deeper than the limit of 250. Does the function reach a case where it stops calling itself?",
    "memory": "The program reached the memory limit of 512 MB. Is something growing without end?",
    "module": "Only the standard library, ninefold and this course’s own modules can be imported here.",
    "no_input": "The program asked for more input than there is.",
}
