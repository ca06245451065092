"""How the check of an exercise came out."""

PHRASES = {
    "passed": "Correct on all {count:,} cases. Well done!",
    "wrong": "Not yet: case {number} gives the wrong result.",
    "returned_none": "Not yet: for case {number} the function returned None. Is a return missing?",
    "raised": "Not yet: case {number} ends in an error.",
    "too_slow": "Not yet: the time limit of {seconds} s ran out on the case below.",
    "not_loaded": "The code stopped with an error before it could be checked.",
    "no_function": "The check needs a function named {name}.",
    "accepted": "Accepted (AC): all {count:,} tests passed.",
    "wrong_answer": "Wrong Answer (WA) on test {number}.",
    "presentation": "Presentation Error (PE) on test {number}: the words are right, but not the spaces or line breaks.",
    "runtime_error": "Runtime Error (RE) on test {number}.",
    "compile_error": "Compile Error (CE).",
    "time_limit": "Time Limit Exceeded (TLE) on test {number}: all the tests together have {seconds} s.",
    "memory_limit": "Memory Limit Exceeded (MLE) on test {number}.",
    "output_limit": "Output Limit Exceeded (OLE) on test {number}.",
    "certified": "Certified: your player never loses. All {count:,} possible games were played, as X and as O.",
    "unbeaten": "Not beaten in {count:,} games. But your player uses chance or answers one position in two ways, so some games may be untried. For a certificate, make it always answer alike.",
    "lost": "Your player, as {mark}, loses the game {moves}. No shorter loss was found.",
    "illegal": "On the board below, your player, as {mark}, answered {answer}. That is not a free square from 1 to 9.",
    "player_raised": "On the board below, your player, as {mark}, stopped with an error.",
}
