JUDGE = "hdu1564"
STARTER = 'while n := int(input()):\n    print("ailyanlu")'
SOLUTION = 'while n := int(input()):\n    print("ailyanlu" if n % 2 else "8600")'
CASES = [("1\n2\n0\n", "ailyanlu\n8600")]
MISTAKES = [(STARTER, {"en": "Try n = 2."})]


def random_case(chance):
    return f"{chance.randint(1, 99)}\n0\n"
