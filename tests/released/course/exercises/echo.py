JUDGE = True
STARTER = "print()"
SOLUTION = "print(input())"
CASES = [("a\n", "a")]
